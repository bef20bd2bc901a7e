package check_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

// withoutSubresource has a Widget whose status the server stores, and whose note is required.
var withoutSubresource = check.Options{Kinds: kit.WithCRD(strings.NewReplacer("        status: {}\n", "", "required: [size, mode]", "required: [size, note]").Replace(kit.WidgetCRD()))}

func checkText(o check.Options, text string) check.Result {
	return kit.Must(o.Texts(check.Text{Name: "text", Content: []byte(text)}))[0]
}

func TestAnEmptyValueDoesNotWidenASelector(t *testing.T) {
	result := checkText(options, "apiVersion: networking.k8s.io/v1\nkind: NetworkPolicy\nmetadata: {name: p}\nspec:\n  podSelector:\n    matchLabels:\n      trusted:\n")
	requireFaults(t, result.Errors)
	if got := value.JSON(result.Object["spec"]); got != `{"podSelector":{"matchLabels":{"trusted":""}}}` {
		t.Errorf("got %s", got)
	}
}

func TestStatusIsAFieldWhereTheServerStoresIt(t *testing.T) {
	const text = `{apiVersion: example.com/v1, kind: Widget, metadata: {name: w}, spec: {size: small, note: null}, status: {replicas: %s}}`
	if got := value.JSON(checkText(withoutSubresource, fmt.Sprintf(text, "2")).Object["status"]); got != `{"replicas":2}` {
		t.Errorf("got %s", got)
	}
	requireFaults(t, checkText(withoutSubresource, fmt.Sprintf(text, "many")).Errors, "status.replicas: must be an integer")
	if dropped := checkText(options, fmt.Sprintf(text, "many")); dropped.Object["status"] != nil || !dropped.Errors.Empty() {
		t.Errorf("with the subresource: %v, %v", dropped.Object, dropped.Faults())
	}
}

func TestWhatHCLCannotExpress(t *testing.T) {
	const text = `{apiVersion: example.com/v1, kind: Widget, metadata: {name: w}, spec: {size: small, note: null, options: {log_level: 1}}}`
	result := checkText(withoutSubresource, text)
	requireFaults(t, result.Errors)
	result.CheckAsHCL()
	requireFaults(t, result.Errors, "spec.note: is null, which HCL leaves out, and the field is required", "spec.options.log_level: is a key of its own here")

	result = checkText(options, text)
	result.CheckAsHCL()
	requireFaults(t, result.Warnings, "spec.note: is null, which HCL leaves out")
}

func TestAJobLosesWhatTheServerMadeOfItsUID(t *testing.T) {
	const labels = `{app: a, batch.kubernetes.io/controller-uid: 7c1f, batch.kubernetes.io/job-name: j, controller-uid: 7c1f, job-name: j}`
	result := checkText(options, `{apiVersion: batch/v1, kind: Job, metadata: {name: j, uid: 7c1f, labels: `+labels+`}, spec: {
		selector: {matchLabels: {batch.kubernetes.io/controller-uid: 7c1f}},
		template: {metadata: {labels: `+labels+`}, spec: {restartPolicy: Never, containers: [{name: c, image: i}]}}}}`)
	requireFaults(t, result.Errors)
	if diff := cmp.Diff(kit.Object(`{apiVersion: batch/v1, kind: Job, metadata: {name: j, labels: {app: a}}, spec: {
		template: {metadata: {labels: {app: a}}, spec: {restartPolicy: Never, containers: [{name: c, image: i}]}}}}`), result.Object); diff != "" {
		t.Error(diff)
	}
}

func TestASecretLosesKubectlsCopyOfIt(t *testing.T) {
	const text = `{apiVersion: v1, kind: Secret, metadata: {name: a, annotations: {kubectl.kubernetes.io/last-applied-configuration: copy, kept: b}}}`
	result := kit.Must(options.Texts(check.Text{Content: []byte(text)}))[0]
	kit.Equal(t, "the metadata", `{"annotations":{"kept":"b"},"name":"a"}`, value.JSON(result.Object["metadata"]))
}

func TestStrictReadingAndPositions(t *testing.T) {
	const text = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: Bad\ndata:\n  on: a\nstatus: {}\n"
	strict := options
	strict.Strict = true
	for _, c := range []struct {
		options check.Options
		want    []string
	}{{options, []string{"4:3 metadata.name"}}, {strict, []string{"7:1 status", "4:3 metadata.name", "6:3 data.on"}}} {
		var got []string
		result := checkText(c.options, text)
		for _, f := range result.Faults() {
			got = append(got, fmt.Sprintf("%d:%d %s", f.Position.Line, f.Position.Column, f.Path))
		}
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Error(diff)
		}
	}
}

func TestNoFaultOfADerivedFieldIsRepeated(t *testing.T) {
	crd := func(spec string) string {
		return "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: as.example.com}, spec: {group: example.com, scope: Cluster, " + spec + "}}"
	}
	const versions = "versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {a: {type: string, format: colour}}}}}]"
	for text, want := range map[string][]string{
		`{apiVersion: v1, kind: Namespace, metadata: {name: _}}`:                   {"metadata.name"},
		`{apiVersion: v1, kind: Namespace, metadata: {name: _, labels: {a: "!"}}}`: {"metadata.labels.a", "metadata.name"},
		crd("names: {plural: as}"):                                                 {"spec.names.kind", "spec.versions"},
		crd("names: {plural: as, kind: A}, " + versions):                           {"spec.versions[0].schema.openAPIV3Schema.properties.a.format"},
	} {
		var places []string
		result := options.Object(kit.Object(text))
		for _, f := range result.Faults() {
			places = append(places, f.Place())
		}
		kit.Equal(t, text, want, places)
	}
}
