package terratest

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

var blockHeader = regexp.MustCompile(`(?m)^data "(k8s_\w+)" "(\w+)" \{$`)

// convertAndRender requires that convert, and then a real CLI, give manifests back.
func convertAndRender(t *testing.T, files map[string]string, manifests []kit.Manifest) {
	onBoth(t, files, func(t *testing.T, w *kit.Workspace) {
		var input, stderr strings.Builder
		for _, m := range manifests {
			input.WriteString(value.JSON(m.Object))
		}
		convert := w.Program(w.Provider, "convert", "-")
		convert.Stdin, convert.Stderr = strings.NewReader(input.String()), &stderr
		converted, err := convert.Output()
		if err != nil {
			t.Fatalf("convert: %v\n%s", err, &stderr)
		}
		var addresses []string
		for _, match := range blockHeader.FindAllStringSubmatch(string(converted), -1) {
			addresses = append(addresses, "data."+match[1]+"."+match[2])
		}
		w.Write(module(string(converted)))
		w.Run("fmt", "-check")
		kit.RequireRendered(t, w, check.Options{Kinds: kit.WithCRD(kit.WidgetCRD())}, addresses, manifests)
	})
}

func TestOwnManifestsComeBack(t *testing.T) {
	manifests := slices.Concat(kit.Widgets(), kit.Examples(), []kit.Manifest{{Place: "strings", Object: kit.Holding(kit.Texts("cli", 300)...)}})
	for _, c := range kit.Cases() {
		if len(c.Errors) == 0 && !c.ProviderOnly {
			manifests = append(manifests, c.Manifest)
		}
	}
	convertAndRender(t, map[string]string{"k8s-schemas/widget.yaml": kit.WidgetCRD()}, manifests)
}

func TestTheCorpusComesBack(t *testing.T) {
	valid := kit.Valid(kit.Corpus(t, "*/manifests/*"))
	t.Logf("%d valid objects", len(valid))
	const batch = 300 // the CLIs slow down with the square of a module's size
	for i, manifests := range slices.Collect(slices.Chunk(valid, batch)) {
		t.Run(fmt.Sprint("batch ", i+1), func(t *testing.T) { convertAndRender(t, nil, manifests) })
	}
}

// A process registers an API group on first use, so none may count on another's having been used.
func TestEachExampleConvertsInAProcessOfItsOwn(t *testing.T) {
	t.Parallel()
	w := kit.QuickWorkspace(t, kit.CLIs[0], nil)
	for _, m := range kit.Examples() {
		convert := w.Program(w.Provider, "convert", "-")
		convert.Stdin = strings.NewReader(value.JSON(m.Object))
		if output, err := convert.CombinedOutput(); err != nil || !blockHeader.Match(output) {
			t.Errorf("%s: %v\n%s", m.Place, err, output)
		}
	}
}
