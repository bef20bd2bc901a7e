package server_test

import (
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/check/server"
	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

// create returns the request for an object that needs no decoding, and its faults.
func create(t *testing.T, object map[string]any) (*server.Request, []string) {
	t.Helper()
	var report fault.Report
	k := kit.Must(kit.WithCRD(kit.WidgetCRD()).Find(kit.Manifest{Object: object}.ID()))
	request := kit.Must(server.NewRequest(k, object, schema.KubernetesNames, &report))
	request.Check()
	var faults []string
	for _, f := range report.Faults() {
		faults = append(faults, string(f.Severity)+" "+f.Place())
	}
	return request, faults
}

func TestTheRequestIsACopyWithItsNameNamespaceAndDefaults(t *testing.T) {
	const text = `{apiVersion: example.com/v1, kind: Widget, metadata: {generateName: w-}, spec: {size: small}}`
	object := kit.Object(text)
	request, faults := create(t, object)
	kit.Equal(t, "the faults", nil, faults)
	kit.Equal(t, "the object", kit.Object(text), object)
	kit.Equal(t, "the request", kit.Object(`{apiVersion: example.com/v1, kind: Widget,
		metadata: {generateName: w-, name: w-xxxxx, namespace: default}, spec: {size: small, mode: auto}}`), request.Object)
}

func TestFaultsAreLocatedWhereTheUserWroteThem(t *testing.T) {
	for text, want := range map[string][]string{
		`{apiVersion: v1, kind: Secret, metadata: {generateName: Bad-}, stringData: {"a b": c}}`:   {"error metadata.generateName", `error stringData["a b"]`},
		`{apiVersion: v1, kind: Namespace, metadata: {name: a, namespace: b, labels: {c: "d e"}}}`: {"error metadata.labels.c", "warning metadata.namespace"},
		`{apiVersion: v1, kind: Service, metadata: {name: a}, spec: {ports: [{port: 99999}]}}`:     {"error spec.ports[0].port"},
	} {
		_, faults := create(t, kit.Object(text))
		kit.Equal(t, text, want, faults)
	}
}

func TestAnUnknownValueCausesNoFault(t *testing.T) {
	service := kit.Object(`{apiVersion: v1, kind: Service, metadata: {name: Bad}, spec: {}}`)
	_, faults := create(t, kit.Replace(service, value.Path{value.Key("spec"), value.Key("ports")}, value.Unknown{}))
	kit.Equal(t, "the faults", []string{"error metadata.name"}, faults)
}

func TestAPodThatProjectsATokenGetsTheDefaultAccount(t *testing.T) {
	_, faults := create(t, kit.Object(`{apiVersion: v1, kind: Pod, metadata: {name: a},
		spec: {containers: [{name: a, image: a}], volumes: [{name: a, projected: {sources: [{serviceAccountToken: {path: a}}]}}]}}`))
	kit.Equal(t, "the faults", nil, faults)
}
