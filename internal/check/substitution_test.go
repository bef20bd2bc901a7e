package check_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/format/render"
	"github.com/kindform/terraform-provider-k8s/internal/target"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func TestSubstitutions(t *testing.T) {
	const ingress = `{apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: a}, spec: {rules: [{host: "shop.${DOMAIN}"}]}}`
	plain := check.Options{Kinds: kit.WithCRD(kit.WidgetCRD())}
	flux := check.Options{Kinds: plain.Kinds, Target: target.Target{Substitutions: true}}
	for _, text := range []string{
		ingress,
		`{apiVersion: v1, kind: ResourceQuota, metadata: {name: "${APP}-a", labels: {a: "${A:=b}"}}, spec: {hard: {cpu: "${CPU}"}}}`,
		`{apiVersion: v1, kind: Service, metadata: {name: a}, spec: {type: "${TYPE}", ports: [{port: "${PORT}"}]}}`,
		`{apiVersion: v1, kind: Secret, metadata: {name: a}, data: {a: "${A}"}}`,
		`{apiVersion: example.com/v1, kind: Widget, metadata: {name: a}, spec: {size: "${SIZE}", min: "${MIN}", max: 1}}`,
	} {
		object := kit.Object(text)
		if result := plain.Object(object); result.Errors.Empty() {
			t.Errorf("accepted without substitutions: %s", text)
		}
		result := flux.Object(object)
		kit.Check(t, result.Errors.Err())
		if diff := cmp.Diff([]any{object, object}, []any{result.Object, kit.Must(render.Stored(result.Kind, result.Object))}); diff != "" {
			t.Errorf("the object and its stored form:\n%s", diff)
		}
	}
	for _, change := range [][2]string{
		{"${DOMAIN}", "$${DOMAIN}"}, {"${DOMAIN}", "$DOMAIN"}, {"name: a", "name: A_"}, {"host", "hots"},
		{"name: a", "name: a, annotations: {kustomize.toolkit.fluxcd.io/substitute: disabled}"},
	} {
		if result := flux.Object(kit.Object(strings.Replace(ingress, change[0], change[1], 1))); result.Errors.Empty() {
			t.Errorf("accepted with %s", change[1])
		}
	}
}

func TestRulesRunBesideAVariableThatTheyDoNotRead(t *testing.T) {
	flux := check.Options{Kinds: options.Kinds, Target: target.Target{Substitutions: true}}
	deployment := func(label, container string) string {
		return `{apiVersion: apps/v1, kind: Deployment, metadata: {name: a, annotations: {a: "${A}"}}, spec: {selector: {matchLabels: {a: b}},
  template: {metadata: {labels: {a: "` + label + `"}}, spec: {containers: [{name: a, image: "${I}", args: ["${A}"], ` + container + `}]}}}}`
	}
	secret := func(rest string) string { return "{apiVersion: v1, kind: Secret, metadata: {name: a}, " + rest + "}" }
	for text, want := range map[string]string{
		deployment("b", `env: [{name: A, value: "${A}"}]`):                                                                          "",
		deployment("${B}", `env: []`):                                                                                               "",
		deployment("c", `env: [{name: A, value: "${A}"}]`):                                                                          "spec.template.metadata.labels",
		deployment("b", `volumeMounts: [{name: gone, mountPath: /a}]`):                                                              "spec.template.spec.containers[0].volumeMounts[0].name",
		secret(`stringData: {a b: "${A}"}`):                                                                                         `stringData["a b"]`,
		`{apiVersion: v1, kind: ConfigMap, metadata: {name: "${A}", namespace: "${B}", labels: {a b: "${C}"}}}`:                     `metadata.labels["a b"]`,
		`{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: "${A}"}, spec: {resources: {requests: {storage: "${B}"}}}}`: "spec.accessModes",
		`{apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {containers: [{name: a, image: a, volumeMounts: [{name: v, mountPath: /v}]}],
  volumes: [{name: v, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: "${A}"}}}}}}]}}`: "",
		deployment("c", `resources: {limits: {memory: "${A}"}, requests: {memory: 1Gi}}`):                                    "spec.template.metadata.labels",
		`{apiVersion: example.com/v1, kind: Widget, metadata: {name: a}, spec: {size: small, note: "${A}", min: 2, max: 1}}`: "spec.max",
		`{apiVersion: example.com/v1, kind: Widget, metadata: {name: a}, spec: {size: small, min: "${A}", max: 1}}`:          "",
		secret(`type: kubernetes.io/basic-auth, stringData: {username: "${A}"}`):                                             "",
		secret(`type: kubernetes.io/ssh-auth, data: {ssh-privatekey: "${A}"}`):                                               "",
		secret(`type: kubernetes.io/dockerconfigjson, stringData: {.dockerconfigjson: "${A}"}`):                              "",
		secret(`type: kubernetes.io/tls, data: {tls.crt: "${A}"}`):                                                           "data",
		secret(`type: kubernetes.io/tls, stringData: {tls.crt: "${A}"}`):                                                     "data",
	} {
		result := flux.Object(kit.Object(text))
		var places []string
		for _, f := range result.Errors.All() {
			places = append(places, f.Place())
		}
		if got := strings.Join(places, " "); got != want {
			t.Errorf("%s\nhas errors at %q, want %q: %v", text, got, want, result.Errors.Err())
		}
	}
}

func TestAnErrorAboutAVariableOffersSubstitutions(t *testing.T) {
	result := options.Object(kit.Object(`{apiVersion: v1, kind: Service, metadata: {name: "${NAME}", namespace: A}, spec: {ports: [{port: "${PORT}"}]}}`))
	offered := map[string]bool{}
	for _, f := range result.Errors.All() {
		offered[f.Place()] = strings.HasSuffix(f.Message, "set substitutions: true in a Target")
	}
	if diff := cmp.Diff(map[string]bool{"metadata.name": true, "metadata.namespace": false, "spec.ports[0].port": true}, offered); diff != "" {
		t.Error(diff)
	}
}
