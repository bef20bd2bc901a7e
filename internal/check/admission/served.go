package admission

import (
	"maps"
	"reflect"

	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kindform/terraform-provider-k8s/internal/kinds"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// filledIn lists what the server's allocators and its usual admission plugins
// set where an object does not, before policies see it.
var filledIn = map[runtimeschema.GroupKind][]string{
	{Kind: "Pod"}:                                 {"serviceAccountName", "serviceAccount", "priority", "priorityClassName", "preemptionPolicy", "tolerations"},
	{Kind: "Service"}:                             {"clusterIP", "clusterIPs", "ipFamilies", "ipFamilyPolicy", "healthCheckNodePort"},
	{Kind: "PersistentVolumeClaim"}:               {"storageClassName"},
	{Kind: "Namespace"}:                           {"finalizers"},
	{Group: "networking.k8s.io", Kind: "Ingress"}: {"ingressClassName"},
}

// serve returns an object as policies see it: with its defaults, and with
// what is not known marked so.
func serve(k *kinds.Kind, object map[string]any) any {
	if !k.BuiltIn {
		return withServerFields(object)
	}
	served, err := k.Strategy.Serialise(k.Server(), value.Known(object))
	if err != nil {
		return pending
	}
	if value.HasUnknown(object) {
		// A default that changes when the unknown values get a stand-in is unknown too.
		root, _ := k.Schema()
		sample, _ := root.MapLeaves(object, standIn).(map[string]any)
		other, err := k.Strategy.Serialise(k.Server(), sample)
		if err != nil {
			return pending
		}
		served, _ = agreed(object, served, other, root).(map[string]any)
	}
	delete(served, "status")
	if spec, ok := served["spec"].(map[string]any); ok {
		for _, field := range filledIn[k.ID().GroupKind()] {
			if spec[field] == nil {
				spec[field] = setByCluster("spec." + field)
			}
		}
		if k.Kind == "Pod" && spec["runtimeClassName"] != nil && spec["overhead"] == nil {
			spec["overhead"] = setByCluster("spec.overhead")
		}
		if k.Kind == "Service" && (spec["type"] == "NodePort" || spec["type"] == "LoadBalancer") {
			markNodePorts(spec)
		}
	}
	extendLists(k, served)
	return withServerFields(served)
}

func markNodePorts(spec map[string]any) {
	for item := range value.Members(spec["ports"]) {
		if port, known := item.(map[string]any); known && port["nodePort"] == nil {
			port["nodePort"] = setByCluster("a node port")
		}
	}
}

// serveAs is [serve] for a policy that names another version of the kind.
func serveAs(version, k *kinds.Kind, object map[string]any) any {
	switch {
	case k.ConvertsAsIs:
		object = withServerFields(object)
		object["apiVersion"] = version.APIVersion()
		return object
	case !k.BuiltIn:
		return offline("the object converted to " + version.APIVersion())
	case value.HasUnknown(object):
		return pending
	default:
		return serve(version.On(k.Server()), object)
	}
}

// withServerFields copies an object, marking what the server sets on every object.
func withServerFields(object map[string]any) map[string]any {
	object = maps.Clone(object)
	if metadata, ok := object["metadata"].(map[string]any); ok {
		metadata = maps.Clone(metadata)
		for _, field := range []string{"uid", "creationTimestamp", "generation", "managedFields"} {
			metadata[field] = setByCluster("metadata." + field)
		}
		object["metadata"] = metadata
	}
	if object["status"] == nil {
		object["status"] = setByCluster("status")
	}
	return object
}

// standIn puts something that is not zero in place of an unknown leaf.
func standIn(leaf any, shape *schema.Shape, _ []string) any {
	if value.IsUnknown(leaf) {
		return shape.Sample()
	}
	return leaf
}

// agreed returns what two served forms of a written value have in common, and pending for the rest.
func agreed(written, one, other any, shape *schema.Shape) any {
	if value.IsUnknown(written) {
		return pending
	}
	switch one := one.(type) {
	case map[string]any:
		others, _ := other.(map[string]any)
		fields, _ := written.(map[string]any)
		return agreedMembers(fields, one, others, shape)
	case []any:
		others, _ := other.([]any)
		if len(others) != len(one) {
			return pending
		}
		items := make([]any, len(one))
		for i := range one {
			item, _ := value.Index(i).In(written)
			items[i] = agreed(item, one[i], others[i], shape.Item())
		}
		return items
	}
	if !reflect.DeepEqual(one, other) {
		return pending
	}
	return one
}

func agreedMembers(written, one, other map[string]any, shape *schema.Shape) map[string]any {
	members := map[string]any{}
	for _, side := range []map[string]any{one, other} {
		for key := range side {
			if _, done := members[key]; !done {
				members[key] = agreed(written[key], one[key], other[key], shape.Child(key))
			}
		}
	}
	for key, member := range written {
		if _, served := members[key]; !served && value.HasUnknown(member) {
			members[key] = pending
		}
		// No one stand-in shows what each choice of an enum brings about.
		if inner := shape.Child(key); value.IsUnknown(member) && inner != nil && inner.Enumerated && shape.Struct != nil {
			for _, field := range shape.Struct.Fields() {
				if written[field.Name] == nil {
					members[field.Name] = pending
				}
			}
		}
	}
	return members
}
