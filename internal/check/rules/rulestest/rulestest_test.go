package rulestest

import (
	"testing"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func TestSetAddsReplacesAndRemoves(t *testing.T) {
	object := kit.Object(`{a: [x, z], b: 1, c: 1}`)
	set(object, []string{"a", "0"}, nil)
	set(object, []string{"a", "1", "name"}, "n")
	set(object, []string{"b"}, "two")
	set(object, []string{"c"}, nil)
	kit.Equal(t, "the object", `{"a":["z",{"name":"n"}],"b":"two"}`, value.JSON(object))
}

func TestOnlyAMessageThatHoldsTheWantedTextMatches(t *testing.T) {
	got := map[string]string{"a": "is required here", "b": "is too long", "c": "is wrong"}
	kit.Equal(t, "the wanted messages", map[string]string{"a": got["a"], "b": "short", "c": ""}, widen(map[string]string{"a": "required", "b": "short", "c": ""}, got))
}

func TestJudgeTellsTheFaultsOfASetFromThoseOfAnObject(t *testing.T) {
	got := judge(kit.Object(`{
		a: {apiVersion: v1, kind: Namespace, metadata: {name: a, namespace: a}},
		b: {apiVersion: v1, kind: Namespace, metadata: {name: a}},
		c: {apiVersion: v1, kind: Namespace, metadata: {name: C}}}`))
	for at, messages := range map[string]map[string]string{"a.metadata.namespace": got.Warnings, "b": got.BundleErrors, "c.metadata.name": got.Errors} {
		if len(messages) != 1 || messages[at] == "" {
			t.Errorf("got %v, want one fault, at %s", messages, at)
		}
	}
}
