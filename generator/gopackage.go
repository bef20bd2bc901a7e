package main

import (
	"cmp"
	"go/token"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/format/naming"
	"github.com/kindform/terraform-provider-k8s/internal/kinds"
)

const (
	sharedPackage = "shared"
	// No kind's file has an underscore in its name.
	commonFile = "common_types.go"
)

// goPackage holds the structs of one project, or those that projects share.
type goPackage struct {
	// folder is relative to the catalog's.
	folder string
	// declared lists the structs in order of first use.
	declared []*declaration
	byType   map[*goType]*declaration
}

// declaration is the place of a struct in a package.
type declaration struct {
	*goType
	name, file string
	// kind is set for the struct of a kind.
	kind *kinds.Kind
	// users and parents are the kinds and the structs that have this one in them.
	users   []*kinds.Kind
	parents []*goType
}

var notInPackageName = regexp.MustCompile(`[^a-z0-9/]`)

// packageFolder gives a project of the collection, which is named OWNER/REPOSITORY, a folder below the others.
func packageFolder(project string) string {
	name := notInPackageName.ReplaceAllString(strings.ToLower(project), "")
	name, collected := strings.ReplaceAll(name, "/", "_"), strings.Contains(name, "/")
	if !token.IsIdentifier(name) || slices.Contains([]string{sharedPackage, "collection", "facts", "schema", "main", "internal", "vendor", "testdata", "init"}, name) {
		name = "x" + name
	}
	if strings.HasSuffix(name, "_test") {
		name += "s"
	}
	if collected {
		return path.Join("collection", name)
	}
	return name
}

func newGoPackage(folder string) *goPackage {
	return &goPackage{folder: folder, byType: map[*goType]*declaration{}}
}

func (p *goPackage) name() string { return path.Base(p.folder) }

func (p *goPackage) declare(t *goType) *declaration {
	if p.byType[t] == nil {
		p.byType[t] = &declaration{goType: t}
		p.declared = append(p.declared, p.byType[t])
	}
	return p.byType[t]
}

// addKind declares the structs of a kind, here or in the shared package.
func (p *goPackage) addKind(k *kinds.Kind, root *goType, shared *goPackage) *declaration {
	d := p.declare(root)
	d.kind, d.users = k, []*kinds.Kind{k}
	p.addBelow(k, root, shared)
	return d
}

func (p *goPackage) addBelow(k *kinds.Kind, parent *goType, shared *goPackage) {
	for _, t := range parent.below() {
		if t.shared {
			shared.addShared(t)
			continue
		}
		d := p.declare(t)
		d.parents = append(d.parents, parent)
		if !slices.Contains(d.users, k) {
			d.users = append(d.users, k)
			p.addBelow(k, t, shared)
		}
	}
}

// addShared names a struct by its noun and its digest, which tells the many
// slightly different copies apart whichever others there are.
func (p *goPackage) addShared(t *goType) {
	if p.byType[t] != nil {
		return
	}
	d := p.declare(t)
	d.name, d.file = t.noun+"_"+t.digest[:6], strings.ToLower(t.noun)+".go"
	for _, inner := range t.below() {
		p.addShared(inner)
	}
}

// nameAll names the structs of a project, and puts each in the file of its kind.
func (p *goPackage) nameAll() {
	var names naming.Scope
	// The kinds come first. A struct with several parents comes next, since no prefix would describe it.
	order := slices.Clone(p.declared)
	slices.SortStableFunc(order, func(a, b *declaration) int { return cmp.Compare(a.precedence(), b.precedence()) })
	for _, d := range order {
		d.name, d.file = names.Claim(d.candidates()...), commonFile
		if kind := common(d.users, kindNoun); kind != "" {
			d.file = strings.ToLower(kind) + ".go"
		}
	}
}

func (d *declaration) precedence() int {
	switch {
	case d.kind != nil:
		return 0
	case common(d.parents, nounOfType) == "":
		return 1
	default:
		return 2
	}
}

// candidates lists the names that are true of every use of a struct, the shortest first.
func (d *declaration) candidates() []string {
	if d.kind != nil {
		return []string{rootName(d.kind), exported(d.kind.Group) + rootName(d.kind)}
	}
	names := []string{d.noun}
	kind := common(d.users, kindNoun)
	for _, prefix := range []string{common(d.parents, nounOfType), kind} {
		if prefix != "" && !strings.HasPrefix(d.noun, prefix) {
			names = append(names, prefix+d.noun)
		}
	}
	if root := common(d.users, rootName); root != "" {
		names = append(names, root+strings.TrimPrefix(d.noun, kind))
	}
	return names
}

func kindNoun(k *kinds.Kind) string { return exported(k.Kind) }
func nounOfType(t *goType) string   { return t.noun }

// common returns the name that all items have, or "".
func common[T any](items []T, name func(T) string) string {
	first := name(items[0])
	if slices.ContainsFunc(items[1:], func(item T) bool { return name(item) != first }) {
		return ""
	}
	return first
}
