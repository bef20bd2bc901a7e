package conformance

import (
	"flag"
	"net/http"
	"slices"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/kinds/registry"
	"github.com/kindform/terraform-provider-k8s/internal/target"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

var whole = flag.Bool("whole", false, "judge every input, not a sample")

// some returns all the items with -whole, and else a seeded sample of them.
func some[Item any](name string, items []Item, count int) []Item {
	if *whole {
		return items
	}
	return kit.Sample(name, items, count)
}

// mutantsEach is the number of mutants of each sort that a manifest of the corpus gives.
func mutantsEach() int {
	if *whole {
		return 4
	}
	return 2
}

// startServer lets the default namespace claim admin access to devices, which the provider takes every namespace to allow.
func startServer(t *testing.T, options ...kit.ServerOption) *kit.APIServer {
	t.Helper()
	server := kit.StartAPIServer(t, options...)
	namespace := kit.Object(`{apiVersion: v1, kind: Namespace, metadata: {name: default, labels: {resource.kubernetes.io/admin-access: "true"}}}`)
	kit.Eventually(t, "the default namespace has its label", func() bool {
		status, _ := server.Do(http.MethodPut, "/api/v1/namespaces/default", namespace)
		return status == http.StatusOK
	})
	return server
}

func builtInExamples() []kit.Manifest {
	return slices.DeleteFunc(kit.Examples(), func(m kit.Manifest) bool { return !isBuiltIn(m) })
}

func widgetCRD() []kit.Manifest {
	return []kit.Manifest{{Place: "widget.yaml", Object: kit.Object(kit.WidgetCRD())}}
}

// cases parts the project's cases by whether they need a CRD of the corpus.
func cases() (own, upstream []kit.Manifest) {
	for _, c := range kit.Cases() {
		if k := registry.Compiled().Lookup(c.ID()); k != nil && !k.BuiltIn {
			upstream = append(upstream, c.Manifest)
		} else if !c.ProviderOnly {
			own = append(own, c.Manifest)
		}
	}
	return own, upstream
}

func releaseCases() (manifests []kit.Manifest) {
	for _, c := range kit.ReleaseCases() {
		manifests = append(manifests, c.Manifest)
	}
	return manifests
}

// requireExpectations holds the comments of releases.yaml to a server that has the default gates and no admission.
func requireExpectations(t *testing.T, release target.Release, trials []trial) {
	t.Helper()
	for i, c := range kit.ReleaseCases() {
		if server := trials[i].server; server.accepted != c.TakenBy(release) {
			t.Errorf("%s: releases.yaml says that %s takes it: %v. The server says: %v %s", c.Place, release, c.TakenBy(release), server.accepted, server.reason)
		}
	}
}
