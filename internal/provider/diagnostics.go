package provider

import (
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/limit"
)

func errorDiagnostics(errs fault.List) (diagnostics []*tfprotov6.Diagnostic) {
	for _, f := range errs.All() {
		diagnostics = append(diagnostics, diagnosticOf(f, tfprotov6.DiagnosticSeverityError))
	}
	return diagnostics
}

// diagnosticOf gives a diagnostic the attribute path of its fault.
func diagnosticOf(f fault.Fault, severity tfprotov6.DiagnosticSeverity) *tfprotov6.Diagnostic {
	diagnostic := &tfprotov6.Diagnostic{Severity: severity, Summary: f.Summary, Detail: f.String()}
	for _, step := range f.Path {
		if len(step.Key) > limit.ShownPathBytes {
			break
		}
		var next tftypes.AttributePathStep = tftypes.AttributeName(step.Key)
		if step.IsIndex {
			next = tftypes.ElementKeyInt(step.Index)
		}
		diagnostic.Attribute = tftypes.NewAttributePathWithSteps(append(diagnostic.Attribute.Steps(), next))
	}
	return diagnostic
}
