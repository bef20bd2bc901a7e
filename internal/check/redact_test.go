package check_test

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func TestNoValueIsRepeated(t *testing.T) {
	for _, text := range []string{
		`{apiVersion: example.com/v1, kind: Widget, metadata: {name: w}, spec: {size: small, wait: SECRET}}`,
		`{apiVersion: example.com/v1, kind: Widget, metadata: {name: w, finalizers: [SECRET]}, spec: {size: small}}`,
		`{apiVersion: batch/v1, kind: CronJob, metadata: {name: w}, spec: {schedule: "1 2 x-SECRET * *", timeZone: Mars/SECRET}}`,
		`{apiVersion: v1, kind: Pod, metadata: {name: w}, spec: {containers: [{name: c, image: i, volumeMounts: [{name: SECRET, mountPath: /SECRET}, {name: SECRET, mountPath: /SECRET}]}]}}`,
		`{apiVersion: v1, kind: Secret, metadata: {name: w}, type: kubernetes.io/dockerconfigjson, stringData: {.dockerconfigjson: "§SECRET"}}`,
		`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy, metadata: {name: w}, spec: {validations: [{expression: "SECRET == 'SECRET' +"}, {expression: SECRET}]}}`,
		`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: w}, webhooks: [{clientConfig: {url: "https://user:SECRET@host:SECRET/%zz"}}]}`,
	} {
		result := options.Object(kit.Object(text))
		messages := fmt.Sprint(result.Errors.All(), result.Warnings.All())
		if messages == "[] []" || strings.Contains(messages, "SECRET") || strings.ContainsAny(messages, "§Â") {
			t.Errorf("%s\ngives %s", text, messages)
		}
	}
}

func TestNoFormOfAValueIsRepeated(t *testing.T) {
	secret := func(secretType, data string) string {
		return `{apiVersion: v1, kind: Secret, metadata: {name: s}, type: kubernetes.io/` + secretType + `, data: ` + data + `}`
	}
	encode := func(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }
	for _, c := range []struct{ text, leak, kept string }{
		{secret("dockerconfigjson", `{.dockerconfigjson: `+encode(`{"auth":4815162342e999}`)+`}`), "4815162342", "cannot unmarshal number (value)"},
		{secret("tls", `{tls.key: YQ==, tls.crt: `+encode("-----BEGIN HUNTER-----\nYQ==\n-----END HUNTER-----\n")+`}`), "HUNTER", "PEM block"},
		{`{apiVersion: v1, kind: Service, metadata: {name: s}, spec: {ports: [{port: 80}], externalIPs: ["0fdb:0abc::0def"]}}`, "fdb", "canonical format"},
		{`{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {resources: {requests: {memory: 200Mi}}, containers: [
			{name: a, image: i, resources: {requests: {memory: 123Mi}}}, {name: b, image: i, resources: {requests: {memory: 654Mi}}}]}}`, "777", "aggregate container requests"},
		{`{apiVersion: v1, kind: Pod, metadata: {name: p, annotations: {a: must be kept}}, spec: {containers: [
			{name: a, image: i, resources: {requests: {cpu: 8}, limits: {cpu: 7}}}]}}`, "7", "must be less than or equal to cpu limit"},
	} {
		result := options.Object(kit.Object(c.text))
		if messages := fmt.Sprint(result.Errors.All(), result.Warnings.All()); strings.Contains(messages, c.leak) || !strings.Contains(messages, c.kept) {
			t.Errorf("%s\ngives %s", c.text, messages)
		}
	}
}

func TestARuleThatFailsToRunRepeatsNoValue(t *testing.T) {
	for rule, want := range map[string]string{
		"self.headers[self.note.substring(1)].exactMatch == self.note": "spec: a rule could not be evaluated: ",
		"self.min > 1": "spec: a rule could not be evaluated, as it needs min: ",
	} {
		ruled := kit.WithCRD(strings.Replace(kit.WidgetCRD(), "self.size == oldSelf.size", rule, 1))
		requireFaults(t, (check.Options{Kinds: ruled}).Object(widget(map[string]any{"note": "Xsecret", "headers": map[string]any{}})).Errors, want)
	}
}

func TestARuleKeepsItsMessageWhateverItsReason(t *testing.T) {
	for _, reason := range []string{"FieldValueDuplicate", "FieldValueForbidden", "FieldValueRequired", "FieldValueInvalid"} {
		schema := `{type: integer, x-kubernetes-validations: [{rule: self > 1, message: is taken, reason: ` + reason + `}]}`
		requireFaults(t, withCount(schema, int64(1)).Errors, "count: is taken")
	}
}

func TestARuleDoesNotBlameADefault(t *testing.T) {
	const schema = `{type: object, properties: {most: {type: integer, default: 3}, least: {type: integer}}, ` +
		`x-kubernetes-validations: [{rule: self.least <= self.most, message: is too low, fieldPath: .most}]}`
	requireFaults(t, withCount(schema, map[string]any{"least": int64(5)}).Errors, "count: most is not set, which does not work here: is too low")
}

func TestAValueBehindAGateIsNotListedAsAllowed(t *testing.T) {
	pod := kit.Object(`{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {containers: [{name: c, image: i}], tolerations: [{key: a, operator: Gt, value: "5"}]}}`)
	result := options.Object(pod)
	if message := fmt.Sprint(result.Errors.Err()); !strings.HasPrefix(message, "spec.tolerations[0].operator: ") || !strings.Contains(message, "feature gate") {
		t.Errorf("got %s", message)
	}
}
