// Package facts holds what is known of a kind without its schema.
//
// The generated list of kinds is written in these types. They stand apart from
// package kinds so that a change there does not recompile it.
package facts

import (
	"strings"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kindform/terraform-provider-k8s/internal/schema/typed"
)

// Origin says where a kind's definition comes from.
type Origin struct {
	// Project is the entry of the catalog, or "kubernetes". It is empty for a
	// kind that is supplied at run time.
	Project string
	// Source is a repository or a file.
	Source string
	// Revision is the commit or release of Source.
	Revision string
	// File is the path of a pinned CRD in Source, and Checksum its SHA-256.
	File, Checksum string
}

// Collected reports whether Source is a collection of other projects' CRDs. Project is then OWNER/REPOSITORY.
func (o Origin) Collected() bool { return strings.Contains(o.Project, "/") }

// String names the source and, with a commit cut short, its revision.
func (o Origin) String() string {
	const shortCommit = 12
	if o.Revision == "" {
		return o.Source
	}
	return o.Source + "@" + o.Revision[:min(shortCommit, len(o.Revision))]
}

// Info holds the facts about one version of a kind that its schema does not.
type Info struct {
	Group, Version, Kind string
	// Plural and ShortNames are the other names by which kubectl knows the kind.
	Plural     string
	ShortNames []string
	Namespaced bool
	// BuiltIn is set for a kind that the API server has without a CRD.
	BuiltIn bool
	// Nameless is set for a kind that needs no metadata, such as a review, which the server answers and does not store.
	Nameless bool
	// ClientSide is set for a kind that only a tool reads, from a file. No cluster serves it.
	ClientSide bool
	// Sensitive is set for a kind that is made to hold credentials inline.
	Sensitive bool
	// Deprecated is the warning for a deprecated version.
	Deprecated string
	// Retired is set for a version that recent releases of its project do not serve. It is Deprecated too.
	Retired bool
	// StatusSubresource is set where the server drops the status of a new object.
	StatusSubresource bool
	// ReplicasPath locates the replica count of the scale subresource.
	ReplicasPath string
	// RequiredParameters are the fields of spec.forProvider that a Crossplane
	// managed resource needs unless it is only observed.
	RequiredParameters []string
	// OmitsRules is set where the CRD has CEL rules that the schema lacks.
	OmitsRules  bool
	Description string
	Origin      Origin
}

// ID returns the group, version and kind.
func (i Info) ID() runtimeschema.GroupVersionKind {
	return runtimeschema.GroupVersionKind{Group: i.Group, Version: i.Version, Kind: i.Kind}
}

// APIVersion returns the apiVersion of the kind's objects.
func (i Info) APIVersion() string { return i.ID().GroupVersion().String() }

// String names the kind as a manifest does: apps/v1 Deployment.
func (i Info) String() string { return i.APIVersion() + " " + i.Kind }

// Argument is a root argument of a data source.
type Argument struct {
	Name     string
	Type     typed.Type
	Password bool
}

// Compiled is a generated kind, as static data.
type Compiled struct {
	Info
	// Name is that of the data source.
	Name      string
	Arguments []Argument
	// Struct is a nil pointer to the kind's struct. Unlike a reflect.Type, it needs no code to run at start.
	Struct any
}

// LeftOut is a version in a pinned file that has no data source.
type LeftOut struct {
	// Kind is written as by [Info.String], and Name is the one that its data source would have.
	Project, Kind, Name, Reason string
}
