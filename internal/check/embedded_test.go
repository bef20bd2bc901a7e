package check_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/format/render"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

const (
	basePlace = "spec.pipeline[0].input.resources[0].base"
	qemuBase  = "apiVersion: vm.proxmoxve.upbound.io/v1alpha1, kind: Qemu, "
)

var basePath = value.Path{value.Key("spec"), value.Key("pipeline"), value.Index(0), value.Key("input"), value.Key("resources"), value.Index(0), value.Key("base")}

func composition(base string) string {
	return fmt.Sprintf(`{apiVersion: apiextensions.crossplane.io/v1, kind: Composition, metadata: {name: a}, spec: {
  compositeTypeRef: {apiVersion: example.com/v1, kind: Site},
  pipeline: [{step: a, functionRef: {name: a}, input: {apiVersion: pt.fn.crossplane.io/v1beta1, kind: Resources, resources: [{name: a, base: {%s}}]}}]}}`, base)
}

func requireBase(t *testing.T, result check.Result, want string) {
	t.Helper()
	requireFaults(t, result.Errors)
	for form, object := range map[string]map[string]any{"the object": result.Object, "its stored form": kit.Must(render.Stored(result.Kind, result.Object))} {
		got, _ := basePath.In(object)
		kit.Equal(t, form, value.JSON(kit.Object("{"+want+"}")), value.JSON(got))
	}
}

func TestAnEmbeddedObjectIsReadByItsKind(t *testing.T) {
	for base, want := range map[string]string{
		// It lacks a name and a target node, and a disk lacks its storage.
		`api_version: vm.proxmoxve.upbound.io/v1alpha1, kind: Qemu, spec: {for_provider: {cores: "2", disk: [{mbps_rd: 0}], usb: []}}`: qemuBase +
			"spec: {forProvider: {cores: 2, disk: [{mbpsRd: 0}], usb: []}}",
		"apiVersion: v1, kind: ConfigMap, metadata: {generate_name: a}, binary_data: {}, data: {some_key: 1}": `apiVersion: v1, kind: ConfigMap, metadata: {generateName: a}, binaryData: {}, data: {some_key: "1"}`,
		"apiVersion: example.com/v9, kind: Other, spec: {anyKey: {some_key: 1}}":                              "apiVersion: example.com/v9, kind: Other, spec: {anyKey: {some_key: 1}}",
	} {
		result := options.Object(kit.Object(composition(base)))
		requireBase(t, result, want)
		requireFaults(t, result.Warnings)
	}
}

func TestFaultsOfAnEmbeddedObject(t *testing.T) {
	result := options.Object(kit.Object(composition(qemuBase + "spec: {for_provider: {corez: 2, memory: much}}")))
	requireFaults(t, result.Errors,
		basePlace+".spec.for_provider.memory: must be a number",
		basePlace+`.spec.for_provider.corez: no such field; did you mean "cores"?`)

	result = options.Object(kit.Object(strings.Replace(composition(qemuBase), "resources:", "resourcez:", 1)))
	requireFaults(t, result.Errors, "spec.pipeline[0].input.resourcez: no such field")

	strict := options
	strict.Strict = true
	results := kit.Must(strict.Texts(check.Text{Content: []byte(composition(qemuBase + "spec: {for_provider: {}}"))}))
	requireFaults(t, results[0].Errors, basePlace+".spec.for_provider: no such field")

	result = options.Object(kit.Object(composition("apiVersion: example.com/v9, kind: Other, spec: {for_provider: {}}")))
	requireFaults(t, result.Warnings, basePlace+": is of a kind that is not known")
}

func TestAnEmbeddedObjectCannotNameAMistypedBuiltInKind(t *testing.T) {
	for _, base := range []string{"api_version: apps/v1, kind: Deploymnt", "apiVersion: v1, kind: Deployment"} {
		requireFaults(t, options.Object(kit.Object(composition(base))).Errors, basePlace+": names a kind that its API version lacks; did you mean apps/v1 Deployment?")
	}
	for _, base := range []string{"apiVersion: v1, kind: ConfigMapList", "apiVersion: v1, kind: Template", "apiVersion: policy/v1beta1, kind: PodSecurityPolicy"} {
		requireFaults(t, options.Object(kit.Object(composition(base))).Errors)
	}
}

func TestWithoutProjectRulesAnEmbeddedObjectOnlyGetsItsNames(t *testing.T) {
	bare := options
	bare.Target.SkipProjectRules = true
	result := bare.Object(kit.Object(composition(qemuBase + "spec: {for_provider: {corez: 2, memory: much, disk: {a_b: 1}, target_node: a}}")))
	requireBase(t, result, qemuBase+"spec: {forProvider: {corez: 2, memory: much, disk: {a_b: 1}, targetNode: a}}")
}

func TestAnEmbeddedObjectIsUnknownWhileItsKindIs(t *testing.T) {
	object := kit.Replace(kit.Object(composition(qemuBase+"spec: {for_provider: {}}")), basePath.With(value.Key("kind")), value.Unknown{})
	result := options.Object(object)
	requireFaults(t, result.Errors)
	got, _ := basePath.In(kit.Must(render.Stored(result.Kind, result.Object)))
	kit.Equal[any](t, "the base", value.Unknown{}, got)
}

func TestCredentialsInAnEmbeddedObject(t *testing.T) {
	for base, want := range map[string]string{
		"api_version: v1, kind: Secret, string_data: {a: b}":                                               basePlace + ".string_data.a",
		qemuBase + "spec: {for_provider: {cipassword_secret_ref: {name: a, namespace: b, key: password}}}": "",
	} {
		var got []string
		for _, place := range options.Object(kit.Object(composition(base))).Credentials() {
			got = append(got, place.Path.String())
		}
		kit.Equal(t, base, want, strings.Join(got, " "))
	}
}

func TestConvertSeesANullOfAnEmbeddedObject(t *testing.T) {
	text := composition("apiVersion: akash.network/v2beta2, kind: Manifest, spec: {group: {services: [{params: null}]}}")
	result := kit.Must(options.Texts(check.Text{Content: []byte(text)}))[0]
	result.CheckAsHCL()
	requireFaults(t, result.Warnings, basePlace+".spec.group.services[0].params: is null")
}

func TestTheSchemaOfAnXRDTakesTerraformNames(t *testing.T) {
	result := options.Object(kit.Object(`{api_version: apiextensions.crossplane.io/v2, kind: CompositeResourceDefinition, metadata: {name: sites.example.com},
  spec: {group: example.com, names: {kind: Site, plural: sites}, versions: [{name: v1, served: true, referenceable: true,
    schema: {open_api_v3_schema: {properties: {spec: {properties: {host_name: {type: string, max_length: 3, default: long}}}}}}}]}}`))
	requireFaults(t, result.Errors, "spec.versions[0].schema.open_api_v3_schema.properties.spec.properties.host_name.default: ")
	if text := value.JSON(result.Object); !strings.Contains(text, `"host_name":{"default":"long","maxLength":3`) {
		t.Errorf("got %s", text)
	}
}
