package crd_test

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kindform/terraform-provider-k8s/internal/kinds/crd"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func TestRequiredParametersAreReadFromCEL(t *testing.T) {
	const text = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
spec:
  group: example.com
  names: {kind: Disk}
  scope: Cluster
  versions:
    - name: v1
      served: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                forProvider: {type: object, properties: {namespace: {type: string}, size: {type: string}, zone: {type: string}, tier: {type: string}}}
              x-kubernetes-validations:
                - rule: '("ObserveOnly" == self.managementPolicy) || has(self.forProvider.__namespace__)'
                - rule: '!("Update" in self.managementPolicies || "Create" in self.managementPolicies || "*" in self.managementPolicies)
                    || has(self.forProvider.size) || has(self.initProvider.size)'
                - rule: '!("Delete" in self.managementPolicies) || has(self.forProvider.zone)'
                - rule: '"ObserveOnly" == self.managementPolicy || has(self.forProvider.zone) || has(self.forProvider.tier)'
`
	got := kit.Must(crd.Read("disk.yaml", []byte(text)))[0].Versions[0].Info.RequiredParameters
	if diff := cmp.Diff([]string{"namespace", "size"}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

// Each such rule of the corpus has a message, which the reading of its CEL does not use.
func TestEveryRequiredParameterOfTheCorpusIsFound(t *testing.T) {
	for _, path := range append(kit.CorpusPaths(t, "azure-containers/crds/*"), kit.CorpusPaths(t, "proxmoxve/crds/*")...) {
		for _, d := range kit.Must(crd.Read(path, kit.Must(os.ReadFile(path)))) {
			for _, version := range d.Versions {
				want := 0
				for _, rule := range kit.Must(version.Schema()).Properties["spec"].XValidations {
					want += strings.Count(rule.Message, "required parameter")
				}
				if got := version.Info.RequiredParameters; len(got) != want {
					t.Errorf("%s: found %v, want %d", version.Info, got, want)
				}
			}
		}
	}
}
