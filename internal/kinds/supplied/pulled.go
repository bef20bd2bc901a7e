package supplied

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"slices"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kindform/terraform-provider-k8s/internal/kinds/crd"
)

const pulledMark = "# Written by terraform-provider-k8s pull, which will not replace it once it is edited. SHA-256: "

// MarkPulled puts before a text a line with its checksum, which tells an untouched file of pull from any other.
func MarkPulled(text []byte) []byte {
	return fmt.Appendf(nil, "%s%x\n%s", pulledMark, sha256.Sum256(text), text)
}

// IsPulled reports whether a file is as pull wrote it. Git may have changed its line ends since, and an editor added a byte order mark.
func IsPulled(content []byte) bool {
	content = bytes.TrimPrefix(content, []byte("\uFEFF"))
	if !bytes.HasPrefix(content, []byte(pulledMark)) {
		return false
	}
	content = bytes.ReplaceAll(content, []byte("\r\n"), []byte("\n"))
	_, rest, _ := bytes.Cut(content, []byte("\n"))
	return bytes.Equal(content, MarkPulled(rest))
}

// definitionsOf returns the CRDs of some files. A pulled one gives way to any other of its kind,
// such as the cluster's, since pull would have passed over the kind had that one come first.
func definitionsOf(files []*file) (all []crd.Definition) {
	others := map[runtimeschema.GroupKind]bool{}
	for _, f := range files {
		for _, d := range f.Definitions {
			others[d.ID] = others[d.ID] || !f.Pulled && !d.FromXRD
		}
	}
	for _, f := range files {
		all = append(all, slices.DeleteFunc(f.definitions(), func(d crd.Definition) bool { return f.Pulled && others[d.ID] })...)
	}
	return all
}
