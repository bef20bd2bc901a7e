package builtin

import (
	"context"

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

// allocate stands in for the Service allocators, which cannot run without etcd.
// It fills in what validation expects of them, and refuses what they refuse in
// every cluster.
func allocate(_ context.Context, object runtime.Object) field.ErrorList {
	service := object.(*core.Service)
	spec := &service.Spec
	if spec.ClusterIP != "" && len(spec.ClusterIPs) == 0 {
		spec.ClusterIPs = []string{spec.ClusterIP}
	}
	if apiservice.NeedsHealthCheck(service) && spec.HealthCheckNodePort == 0 {
		spec.HealthCheckNodePort = 30000
	}
	singleStack := spec.IPFamilyPolicy != nil && *spec.IPFamilyPolicy == core.IPFamilyPolicySingleStack ||
		spec.IPFamilyPolicy == nil && (spec.ClusterIP != core.ClusterIPNone || len(spec.Selector) > 0)
	if singleStack && spec.Type != core.ServiceTypeExternalName && max(len(spec.ClusterIPs), len(spec.IPFamilies)) == 2 {
		return field.ErrorList{field.Invalid(field.NewPath("spec", "ipFamilyPolicy"), nil,
			"two IP families need PreferDualStack or RequireDualStack")}
	}
	return nil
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
