package builtin

import (
	"cmp"
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	resourcev1 "k8s.io/api/resource/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation/field"
	clientcorev1 "k8s.io/client-go/kubernetes/typed/core/v1"
	apiservice "k8s.io/kubernetes/pkg/api/service"
	"k8s.io/kubernetes/pkg/apis/core"
	"k8s.io/kubernetes/pkg/registry/admissionregistration/resolver"
)

// This file stands in for the parts of a cluster that a create calls on.

// giveServiceAccount stands in for the ServiceAccount admission plugin, which every cluster runs.
// Validation asks for an account only of a pod that projects its token.
func giveServiceAccount(spec *core.PodSpec) {
	isToken := func(source core.VolumeProjection) bool { return source.ServiceAccountToken != nil }
	if slices.ContainsFunc(spec.Volumes, func(v core.Volume) bool {
		return v.Projected != nil && slices.ContainsFunc(v.Projected.Sources, isToken)
	}) {
		spec.ServiceAccountName = cmp.Or(spec.ServiceAccountName, "default")
		spec.DeprecatedServiceAccount = spec.ServiceAccountName //nolint:staticcheck // validation wants the two alike
	}
}

// allocate stands in for the Service allocators, which cannot run without etcd.
// It fills in what validation expects of them, and refuses what they refuse in
// every cluster.
func allocate(_ context.Context, object runtime.Object) field.ErrorList {
	service := object.(*core.Service)
	spec := &service.Spec
	if spec.ClusterIP != "" && len(spec.ClusterIPs) == 0 {
		spec.ClusterIPs = []string{spec.ClusterIP}
	}
	refused := nodePortClashes(spec)
	if apiservice.NeedsHealthCheck(service) && spec.HealthCheckNodePort == 0 {
		spec.HealthCheckNodePort = 30000
	}
	if spec.Type == core.ServiceTypeExternalName {
		spec.InternalTrafficPolicy = nil // the Service's store clears it in every answer
	}
	singleStack := spec.IPFamilyPolicy != nil && *spec.IPFamilyPolicy == core.IPFamilyPolicySingleStack ||
		spec.IPFamilyPolicy == nil && (spec.ClusterIP != core.ClusterIPNone || len(spec.Selector) > 0)
	if singleStack && spec.Type != core.ServiceTypeExternalName && max(len(spec.ClusterIPs), len(spec.IPFamilies)) == 2 {
		refused = append(refused, field.Invalid(field.NewPath("spec", "ipFamilyPolicy"), nil,
			"two IP families need PreferDualStack or RequireDualStack"))
	}
	return refused
}

// nodePortClashes finds the node ports that a Service would take twice. Its
// ports of one number take the first node port that they name together.
func nodePortClashes(spec *core.ServiceSpec) (clashes field.ErrorList) {
	taken := map[int32]core.Protocol{}
	shared := map[int32]int32{}
	for i, port := range spec.Ports {
		if port.NodePort == 0 || shared[port.Port] == port.NodePort {
			continue
		}
		shared[port.Port] = cmp.Or(shared[port.Port], port.NodePort)
		// Validation reports a clash within one protocol.
		if protocol, found := taken[port.NodePort]; found && protocol != port.Protocol {
			clashes = append(clashes, field.Invalid(field.NewPath("spec", "ports").Index(i).Child("nodePort"), nil,
				"is taken by an earlier entry; only entries with the same port can share a node port"))
		}
		taken[port.NodePort] = port.Protocol
	}
	if _, found := taken[spec.HealthCheckNodePort]; found {
		clashes = append(clashes, field.Invalid(field.NewPath("spec", "healthCheckNodePort"), nil, "is taken by one of the ports"))
	}
	return clashes
}

// adminNamespaces answers that any namespace allows admin access to devices,
// since only the cluster knows better.
type adminNamespaces struct {
	clientcorev1.NamespaceInterface
}

func (adminNamespaces) Get(context.Context, string, metav1.GetOptions) (*corev1.Namespace, error) {
	labels := map[string]string{resourcev1.DRAAdminNamespaceLabelKey: "true"}
	return &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Labels: labels}}, nil
}

// noResolver is never asked, but a policy binding's strategy insists on having one.
type noResolver struct{ resolver.ResourceResolver }
