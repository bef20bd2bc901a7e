package server

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"
)

// rewording replaces a message of the server that would say too little once its values are hidden.
type rewording struct {
	// field is the end of the error's field, and detail a part of its text.
	field, detail string
	text          string
}

const podMetadata = "metadata.name, metadata.namespace, metadata.uid, metadata.labels['KEY'], metadata.annotations['KEY']"

// rewordings are tried in order.
var rewordings = []rewording{
	{"fieldPath", "unsupported pod version", "can only be read from version v1 of a Pod; leave out the apiVersion beside it"},
	{"valueFrom.fieldRef.fieldPath", "error converting fieldPath", "must be one of " + podMetadata +
		", spec.nodeName, spec.serviceAccountName, status.hostIP, status.hostIPs, status.podIP, status.podIPs"},
	{"fieldRef.fieldPath", "error converting fieldPath", "must be one of " + podMetadata + ", metadata.labels, metadata.annotations"},
	{"resources.limits", "non overcommitable resources", "must repeat each request for an extended resource, such as a GPU, or for huge pages"},
	{"schedule", "expected exactly 5 fields", "must have five fields: minute, hour, day of the month, month and day of the week"},
	{"type", "has invalid value", `must be one of "Normal", "Warning"`},
	{"terminationGracePeriodSeconds", "negative values are invalid", "must not be negative; the server takes it for 1"},
	{"matchingPrecedence", "only the schema named", "must be at least 2, except in the FlowSchema named exempt"},
	{"spec.clusterIPs[0]", "must be a valid IP address", `must be an IP address, or "None" for a headless Service`},
	{"spec.clusterIPs[0]", "may not be set to 'None'", `cannot be "None" in a Service of the type NodePort or LoadBalancer`},
	{"securityContext", "CAP_SYS_ADMIN", "cannot add the capability CAP_SYS_ADMIN while allowPrivilegeEscalation is false"},
	{"metadata.name", "'system-' prefix", `cannot start with "system-", which Kubernetes keeps for its own classes`},
	{"].path", "must not contain '/", "must hold no //, /./ or /../"},
	{"].path", "must not contain '%", "must hold no escaped slash, %2f"},
	{"].path", "cannot end with", "must not end with /. or /.."},
}

// safeText returns the text of an error if that cannot hold a value, and so needs no redaction.
func (c *Request) safeText(e locatedError) (text string, safe bool) {
	matches := func(r rewording) bool {
		return strings.HasSuffix(e.Field, r.field) && strings.Contains(e.Detail, r.detail)
	}
	if i := slices.IndexFunc(rewordings, matches); i >= 0 && c.Kind.BuiltIn {
		return rewordings[i].text, true
	}
	// The supported values are constants of Kubernetes, or an enum of a schema.
	return c.text(e), e.Type == field.ErrorTypeNotSupported
}
