package redact_test

import (
	"fmt"
	"reflect"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/kindform/terraform-provider-k8s/internal/check/redact"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

// redacted runs a stand-in for a check of Kubernetes, which words a fault of a Service's spec.
func redacted(spec string, check func(spec map[string]any) string) string {
	object := kit.Object(spec)
	message := check(object)
	redactor := redact.New(object, schema.FromStruct(reflect.TypeFor[corev1.ServiceSpec]()), map[string]bool{"Bogus": true})
	return redactor.Message(message, func(d redact.Disguise) string { return check(redactor.Disguised(d, []string{message})) })
}

func TestValuesAreHidden(t *testing.T) {
	name := func(spec map[string]any) string { return value.String(spec, "externalName") }
	for want, check := range map[string]func(map[string]any) string{
		"no host (value) here":    func(spec map[string]any) string { return fmt.Sprintf("no host %s here", name(spec)) },
		"no host (value)":         func(spec map[string]any) string { return fmt.Sprintf("no host %q", name(spec)) },
		"unit (value) in (value)": func(spec map[string]any) string { return fmt.Sprintf("unit %q in %q", name(spec)[1:3], name(spec)[:5]) },
		"unexpected (value)":      func(spec map[string]any) string { return fmt.Sprintf("unexpected '%s'", name(spec)[1:2]) },
		"the sum (value) is high": func(spec map[string]any) string {
			return fmt.Sprint("the sum ", spec["healthCheckNodePort"].(int64)+7, " is high")
		},
		"no type (value)": func(spec map[string]any) string { return fmt.Sprint("no type ", spec["type"]) },
	} {
		if got := redacted(`{externalName: 1Zq7x.host2, healthCheckNodePort: 4815, type: Bogus}`, check); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheLibrarysOwnWordsStay(t *testing.T) {
	const message = "must be a port of at most 100, such as 'ab', when `type` is 'NodePort'"
	for _, spec := range []string{
		`{type: NodePort, externalName: "109"}`, `{type: NodePort, externalName: "101"}`,
		`{type: NodePort, externalName: "500", selector: {a: must be a port, b: cabin, c: NodePort}, healthCheckNodePort: 100}`,
	} {
		got := redacted(spec, func(spec map[string]any) string {
			if spec["type"] == "NodePort" && value.String(spec, "externalName") > "100" {
				return message
			}
			return ""
		})
		if got != message {
			t.Errorf("%s: got %s", spec, got)
		}
	}
}
