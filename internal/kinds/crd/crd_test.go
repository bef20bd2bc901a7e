package crd_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/crd"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

const queueCRD = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: queues.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Queue, plural: queues, shortNames: [q]}
  versions:
  - {name: v0, served: false, schema: {openAPIV3Schema: {type: object}}}
  - name: v1
    served: true
    deprecated: true
    subresources: {status: {}, scale: {specReplicasPath: .spec.size}}
    schema:
      openAPIV3Schema: {type: object, description: A queue., properties: {spec: {type: object, properties: {size: {type: integer}}}}}
`

func readQueue(changes ...string) ([]crd.Definition, error) {
	return crd.Read("queue.yaml", []byte(strings.NewReplacer(changes...).Replace(queueCRD)))
}

func TestACRDGivesItsServedVersions(t *testing.T) {
	definitions := kit.Must(crd.Read("queue.yaml", []byte("{apiVersion: v1, kind: Namespace}\n---\n"+queueCRD)))
	var got []kinds.Info
	for _, definition := range definitions {
		for _, version := range definition.Versions {
			got = append(got, version.Info)
		}
	}
	kit.Equal(t, "the kinds", []kinds.Info{{
		Group: "example.com", Version: "v1", Kind: "Queue", Plural: "queues", ShortNames: []string{"q"}, Namespaced: true,
		Deprecated: "example.com/v1 Queue is deprecated", StatusSubresource: true, ReplicasPath: ".spec.size", Description: "A queue.",
	}}, got)
}

func TestAFaultOfACRDNamesItsFileAndPlace(t *testing.T) {
	for _, c := range [][3]string{
		{"group: example.com", "group: example", "spec.group: Invalid value: needs at least one dot"},
		{"scope: Namespaced", "scope: Global", "spec.scope"},
		{"name: v0", "name: v1", "spec.versions[1].name"},
		{"type: integer", "type: int", "properties[spec].properties[size].type"},
		{"served: true", "served: [true]", "spec.versions[1].served"},
		{"k8s.io/v1", "k8s.io/v1beta1", "a v1beta1 CRD is not supported"},
		{"kind: CustomResourceDefinition", "kind: CustomResourceDefiniton", "a CRD needs apiVersion"},
	} {
		if _, err := readQueue(c[0], c[1]); !strings.HasPrefix(fmt.Sprint(err), "queue.yaml") || !strings.Contains(fmt.Sprint(err), c[2]) {
			t.Errorf("with %s: got %v, want %s", c[1], err, c[2])
		}
	}
}

func TestOnlyADifferentSchemaIsASecondDefinition(t *testing.T) {
	original := kit.Must(readQueue())
	distinct, err := crd.Distinct(append(kit.Must(readQueue("metadata: {", "metadata: {labels: {a: b}, ")), original...))
	kit.Check(t, err)
	kit.Equal(t, "definitions", 1, len(distinct))

	_, err = crd.Distinct(append(kit.Must(readQueue("type: integer", "type: string")), original...))
	if !strings.Contains(fmt.Sprint(err), "defines Queue.example.com differently") {
		t.Errorf("got %v", err)
	}
}
