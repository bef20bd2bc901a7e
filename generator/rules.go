package main

import "github.com/kindform/terraform-provider-k8s/internal/check/rules"

// listRules writes what the project rules of a kind say. d may be nil.
func listRules(p *page, d *rules.Definition) {
	if d == nil || len(d.Statements)+len(d.SetStatements) == 0 {
		return
	}
	p.printf("\n## Rules\n")
	list := func(introduction string, statements []string) {
		if len(statements) > 0 {
			p.printf("\n%s\n\n", introduction)
		}
		for _, statement := range statements {
			p.printf("- %s\n", statement)
		}
	}
	list("These [project rules](../guides/project-rules.md) are checked beside the schema:", d.Statements)
	list("These are checked across the objects of a [bundle](../functions/bundle.md):", d.SetStatements)
}
