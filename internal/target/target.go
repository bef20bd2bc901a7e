// Package target says what the user's cluster is, and reads that from the
// Target documents among the supplied files.
package target

// The header of a Target document.
const (
	APIVersion = "kindform.local/v1"
	Kind       = "Target"
)

// Level is a level of the Pod Security Standards.
type Level string

// The levels. The empty Level is Privileged.
const (
	Privileged Level = "privileged"
	Baseline   Level = "baseline"
	Restricted Level = "restricted"
)

// Target describes the cluster that a module is for. The zero value has the default of every key.
type Target struct {
	// Release is kubernetesVersion.
	Release Release
	// FeatureGates holds the gates that differ from the defaults of the release.
	FeatureGates map[string]bool
	// PodSecurity is enforced in a namespace without a label of its own.
	PodSecurity Level
	// OnlySuppliedKinds is set where a compiled CRD that is not supplied is not installed.
	OnlySuppliedKinds bool
	// Substitutions is set where Flux fills in ${VAR} before an object is applied.
	Substitutions bool
	// SkipProjectRules is set by projectRules: false.
	SkipProjectRules bool

	// Places has the file and the document that set each key, by its path:
	// "kubernetesVersion", "featureGates.ImageVolume".
	Places map[string]string
}
