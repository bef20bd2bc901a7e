package crd

import (
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
)

// This file has the fields that Crossplane 2 adds to the schema of an XRD.

type properties = map[string]schema.Props

var (
	anyString = schema.Props{Type: "string"}
	timestamp = schema.Props{Type: "string", Format: "date-time"}
)

// compositionFields choose a Composition, for a composite resource and a claim alike.
func compositionFields(updatePolicy string) properties {
	labels := schema.Props{Type: "object", AdditionalProperties: &apiextensionsv1.JSONSchemaPropsOrBool{Allows: true, Schema: &anyString}}
	selector := objectOf(properties{"matchLabels": labels}, "matchLabels")
	return properties{
		"compositionRef":              described(reference("name"), "The Composition to use."),
		"compositionSelector":         described(selector, "Picks the Composition by its labels."),
		"compositionRevisionRef":      described(reference("name"), "The revision of the Composition to use."),
		"compositionRevisionSelector": described(selector, "Picks the revision by its labels."),
		"compositionUpdatePolicy":     described(choice(updatePolicy, "Automatic", "Manual"), "Whether a new revision is taken up at once."),
	}
}

func (x *XRD) compositeFields() properties {
	composed := reference("apiVersion", "kind")
	composed.Properties["name"] = anyString
	if x.Scope != scopeNamespaced {
		composed.Properties["namespace"] = anyString
	}
	fields := compositionFields(x.UpdatePolicy)
	fields["resourceRefs"] = described(listOf(composed, "atomic"), "The composed resources. Crossplane sets this.")
	if x.Scope != scopeLegacy {
		return properties{"crossplane": described(objectOf(fields), "Settings that Crossplane itself reads.")}
	}
	fields["claimRef"] = described(reference("apiVersion", "kind", "namespace", "name"), "The claim that is bound. Crossplane sets this.")
	fields["writeConnectionSecretToRef"] = described(reference("name", "namespace"), "The Secret that gets the connection details.")
	return fields
}

func (x *XRD) claimFields() properties {
	fields := compositionFields("")
	fields["compositeDeletePolicy"] = described(choice(x.DeletePolicy, "Background", "Foreground"), "How the composite resource goes when the claim is deleted.")
	fields["resourceRef"] = described(reference("apiVersion", "kind", "name"), "The composite resource to bind.")
	fields["writeConnectionSecretToRef"] = described(reference("name"), "The Secret, in the claim's namespace, that gets the connection details.")
	return fields
}

// statusFields are never written by a user, but the XRD's CEL rules may name them.
func (x *XRD) statusFields() properties {
	condition := reference("lastTransitionTime", "reason", "status", "type")
	condition.Properties["lastTransitionTime"], condition.Properties["message"] = timestamp, anyString
	condition.Properties["observedGeneration"] = schema.Props{Type: "integer", Format: "int64"}
	fields := properties{"conditions": listOf(condition, "map", "type")}
	if x.Scope == scopeLegacy {
		fields["connectionDetails"] = objectOf(properties{"lastPublishedTime": timestamp})
		fields["claimConditionTypes"] = listOf(anyString, "set")
	}
	return fields
}

func objectOf(fields properties, required ...string) schema.Props {
	return schema.Props{Type: "object", Properties: fields, Required: required}
}

// reference is an object of required strings.
func reference(names ...string) schema.Props {
	fields := properties{}
	for _, name := range names {
		fields[name] = anyString
	}
	return objectOf(fields, names...)
}

func listOf(item schema.Props, listType string, keys ...string) schema.Props {
	return schema.Props{Type: "array", Items: &apiextensionsv1.JSONSchemaPropsOrArray{Schema: &item}, XListType: &listType, XListMapKeys: keys}
}

// choice is one of some words. It has no default if fallback is "".
func choice(fallback string, words ...string) schema.Props {
	props := anyString
	for _, word := range words {
		props.Enum = append(props.Enum, apiextensionsv1.JSON{Raw: []byte(value.JSON(word))})
	}
	if fallback != "" {
		props.Default = &apiextensionsv1.JSON{Raw: []byte(value.JSON(fallback))}
	}
	return props
}

func described(props schema.Props, description string) schema.Props {
	props.Description = description
	return props
}
