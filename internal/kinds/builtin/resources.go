package builtin

import (
	"sync"

	admissionregistrationv1 "k8s.io/api/admissionregistration/v1"
	appsv1 "k8s.io/api/apps/v1"
	authenticationv1 "k8s.io/api/authentication/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	autoscalingv1 "k8s.io/api/autoscaling/v1"
	autoscalingv2 "k8s.io/api/autoscaling/v2"
	batchv1 "k8s.io/api/batch/v1"
	certificatesv1 "k8s.io/api/certificates/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	eventsv1 "k8s.io/api/events/v1"
	flowcontrolv1 "k8s.io/api/flowcontrol/v1"
	flowcontrolv1beta3 "k8s.io/api/flowcontrol/v1beta3"
	networkingv1 "k8s.io/api/networking/v1"
	nodev1 "k8s.io/api/node/v1"
	policyv1 "k8s.io/api/policy/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	resourcev1 "k8s.io/api/resource/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	storagev1 "k8s.io/api/storage/v1"
	storagemigrationv1 "k8s.io/api/storagemigration/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apiextensions-apiserver/pkg/registry/customresourcedefinition"
	apiregistrationv1 "k8s.io/kube-aggregator/pkg/apis/apiregistration/v1"
	"k8s.io/kube-aggregator/pkg/registry/apiservice"
	authorizationvalidation "k8s.io/kubernetes/pkg/apis/authorization/validation"
	"k8s.io/kubernetes/pkg/registry/admissionregistration/mutatingadmissionpolicy"
	"k8s.io/kubernetes/pkg/registry/admissionregistration/mutatingadmissionpolicybinding"
	"k8s.io/kubernetes/pkg/registry/admissionregistration/mutatingwebhookconfiguration"
	"k8s.io/kubernetes/pkg/registry/admissionregistration/validatingadmissionpolicy"
	"k8s.io/kubernetes/pkg/registry/admissionregistration/validatingadmissionpolicybinding"
	"k8s.io/kubernetes/pkg/registry/admissionregistration/validatingwebhookconfiguration"
	"k8s.io/kubernetes/pkg/registry/apps/controllerrevision"
	"k8s.io/kubernetes/pkg/registry/apps/daemonset"
	"k8s.io/kubernetes/pkg/registry/apps/deployment"
	"k8s.io/kubernetes/pkg/registry/apps/replicaset"
	"k8s.io/kubernetes/pkg/registry/apps/statefulset"
	"k8s.io/kubernetes/pkg/registry/autoscaling/horizontalpodautoscaler"
	"k8s.io/kubernetes/pkg/registry/batch/cronjob"
	"k8s.io/kubernetes/pkg/registry/batch/job"
	"k8s.io/kubernetes/pkg/registry/certificates/certificates"
	"k8s.io/kubernetes/pkg/registry/certificates/clustertrustbundle"
	"k8s.io/kubernetes/pkg/registry/certificates/podcertificaterequest"
	"k8s.io/kubernetes/pkg/registry/coordination/lease"
	"k8s.io/kubernetes/pkg/registry/core/configmap"
	"k8s.io/kubernetes/pkg/registry/core/endpoint"
	"k8s.io/kubernetes/pkg/registry/core/event"
	"k8s.io/kubernetes/pkg/registry/core/limitrange"
	"k8s.io/kubernetes/pkg/registry/core/namespace"
	"k8s.io/kubernetes/pkg/registry/core/node"
	"k8s.io/kubernetes/pkg/registry/core/persistentvolume"
	"k8s.io/kubernetes/pkg/registry/core/persistentvolumeclaim"
	"k8s.io/kubernetes/pkg/registry/core/pod"
	"k8s.io/kubernetes/pkg/registry/core/podtemplate"
	"k8s.io/kubernetes/pkg/registry/core/replicationcontroller"
	"k8s.io/kubernetes/pkg/registry/core/resourcequota"
	"k8s.io/kubernetes/pkg/registry/core/secret"
	"k8s.io/kubernetes/pkg/registry/core/service"
	"k8s.io/kubernetes/pkg/registry/core/serviceaccount"
	"k8s.io/kubernetes/pkg/registry/discovery/endpointslice"
	"k8s.io/kubernetes/pkg/registry/flowcontrol/flowschema"
	"k8s.io/kubernetes/pkg/registry/flowcontrol/prioritylevelconfiguration"
	"k8s.io/kubernetes/pkg/registry/networking/ingress"
	"k8s.io/kubernetes/pkg/registry/networking/ingressclass"
	"k8s.io/kubernetes/pkg/registry/networking/ipaddress"
	"k8s.io/kubernetes/pkg/registry/networking/networkpolicy"
	"k8s.io/kubernetes/pkg/registry/networking/servicecidr"
	"k8s.io/kubernetes/pkg/registry/node/runtimeclass"
	"k8s.io/kubernetes/pkg/registry/policy/poddisruptionbudget"
	"k8s.io/kubernetes/pkg/registry/rbac/clusterrole"
	"k8s.io/kubernetes/pkg/registry/rbac/clusterrolebinding"
	"k8s.io/kubernetes/pkg/registry/rbac/role"
	"k8s.io/kubernetes/pkg/registry/rbac/rolebinding"
	"k8s.io/kubernetes/pkg/registry/resource/deviceclass"
	"k8s.io/kubernetes/pkg/registry/resource/devicetaintrule"
	"k8s.io/kubernetes/pkg/registry/resource/resourceclaim"
	"k8s.io/kubernetes/pkg/registry/resource/resourceclaimtemplate"
	"k8s.io/kubernetes/pkg/registry/resource/resourceslice"
	"k8s.io/kubernetes/pkg/registry/scheduling/priorityclass"
	"k8s.io/kubernetes/pkg/registry/storage/csidriver"
	"k8s.io/kubernetes/pkg/registry/storage/csinode"
	"k8s.io/kubernetes/pkg/registry/storage/csistoragecapacity"
	"k8s.io/kubernetes/pkg/registry/storage/storageclass"
	"k8s.io/kubernetes/pkg/registry/storage/volumeattachment"
	"k8s.io/kubernetes/pkg/registry/storage/volumeattributesclass"
	"k8s.io/kubernetes/pkg/registry/storagemigration/storagemigration"
)

// versions lists every kind that a user can create in a stable API version.
// The admission policies get no authorizer, which turns off their checks of
// the caller's rights.
var versions = sync.OnceValue(func() []version {
	return []version{
		{admissionregistrationv1.SchemeGroupVersion, []resource{
			stored(&admissionregistrationv1.MutatingAdmissionPolicy{}, mutatingadmissionpolicy.NewStrategy(nil, nil)),
			stored(&admissionregistrationv1.MutatingAdmissionPolicyBinding{}, mutatingadmissionpolicybinding.NewStrategy(nil, nil, noResolver{})),
			stored(&admissionregistrationv1.MutatingWebhookConfiguration{}, mutatingwebhookconfiguration.Strategy),
			stored(&admissionregistrationv1.ValidatingAdmissionPolicy{}, validatingadmissionpolicy.NewStrategy(nil, nil)),
			stored(&admissionregistrationv1.ValidatingAdmissionPolicyBinding{}, validatingadmissionpolicybinding.NewStrategy(nil, nil, noResolver{})),
			stored(&admissionregistrationv1.ValidatingWebhookConfiguration{}, validatingwebhookconfiguration.Strategy),
		}},
		{apiextensionsv1.SchemeGroupVersion, []resource{
			stored(&apiextensionsv1.CustomResourceDefinition{}, customresourcedefinition.NewStrategy(scheme)),
		}},
		{apiregistrationv1.SchemeGroupVersion, []resource{
			stored(&apiregistrationv1.APIService{}, apiservice.NewStrategy(scheme)),
		}},
		{appsv1.SchemeGroupVersion, []resource{
			stored(&appsv1.ControllerRevision{}, controllerrevision.Strategy),
			stored(&appsv1.DaemonSet{}, daemonset.Strategy),
			stored(&appsv1.Deployment{}, deployment.Strategy),
			stored(&appsv1.ReplicaSet{}, replicaset.Strategy),
			stored(&appsv1.StatefulSet{}, statefulset.Strategy),
		}},
		{authenticationv1.SchemeGroupVersion, []resource{
			{prototype: &authenticationv1.SelfSubjectReview{}, nameless: true},
			{prototype: &authenticationv1.TokenReview{}, nameless: true, handler: checkTokenReview},
		}},
		{authorizationv1.SchemeGroupVersion, []resource{
			{prototype: &authorizationv1.LocalSubjectAccessReview{}, nameless: true, namespaced: true, handler: review(authorizationvalidation.ValidateLocalSubjectAccessReviewCreate)},
			{prototype: &authorizationv1.SelfSubjectAccessReview{}, nameless: true, handler: review(authorizationvalidation.ValidateSelfSubjectAccessReviewCreate)},
			{prototype: &authorizationv1.SelfSubjectRulesReview{}, nameless: true, handler: checkRulesReview},
			{prototype: &authorizationv1.SubjectAccessReview{}, nameless: true, handler: review(authorizationvalidation.ValidateSubjectAccessReviewCreate)},
		}},
		{autoscalingv1.SchemeGroupVersion, []resource{
			stored(&autoscalingv1.HorizontalPodAutoscaler{}, horizontalpodautoscaler.Strategy),
		}},
		{autoscalingv2.SchemeGroupVersion, []resource{
			stored(&autoscalingv2.HorizontalPodAutoscaler{}, horizontalpodautoscaler.Strategy),
		}},
		{batchv1.SchemeGroupVersion, []resource{
			{prototype: &batchv1.CronJob{}, namespaced: true, handler: checkCronJob, strategy: cronjob.Strategy},
			{prototype: &batchv1.Job{}, namespaced: true, handler: checkJob, strategy: job.Strategy},
		}},
		{certificatesv1.SchemeGroupVersion, []resource{
			stored(&certificatesv1.CertificateSigningRequest{}, certificates.Strategy),
			stored(&certificatesv1.ClusterTrustBundle{}, clustertrustbundle.Strategy),
			stored(&certificatesv1.PodCertificateRequest{}, podcertificaterequest.NewStrategy()),
		}},
		{coordinationv1.SchemeGroupVersion, []resource{
			stored(&coordinationv1.Lease{}, lease.Strategy),
		}},
		{corev1.SchemeGroupVersion, []resource{
			{prototype: &corev1.Binding{}, namespaced: true, handler: checkBinding},
			stored(&corev1.ConfigMap{}, configmap.Strategy),
			stored(&corev1.Endpoints{}, endpoint.Strategy), //nolint:staticcheck // deprecated, and still served
			stored(&corev1.Event{}, event.Strategy),
			stored(&corev1.LimitRange{}, limitrange.Strategy),
			stored(&corev1.Namespace{}, namespace.Strategy),
			{prototype: &corev1.Node{}, storesStatus: true, strategy: node.Strategy},
			stored(&corev1.PersistentVolume{}, persistentvolume.Strategy),
			stored(&corev1.PersistentVolumeClaim{}, persistentvolumeclaim.Strategy),
			{prototype: &corev1.Pod{}, namespaced: true, handler: admitPod, strategy: pod.Strategy},
			stored(&corev1.PodTemplate{}, podtemplate.Strategy),
			stored(&corev1.ReplicationController{}, replicationcontroller.Strategy),
			stored(&corev1.ResourceQuota{}, resourcequota.Strategy),
			stored(&corev1.Secret{}, secret.Strategy),
			{prototype: &corev1.Service{}, namespaced: true, handler: allocate, strategy: service.Strategy},
			stored(&corev1.ServiceAccount{}, serviceaccount.Strategy),
		}},
		{discoveryv1.SchemeGroupVersion, []resource{
			stored(&discoveryv1.EndpointSlice{}, endpointslice.Strategy),
		}},
		{eventsv1.SchemeGroupVersion, []resource{
			stored(&eventsv1.Event{}, event.Strategy),
		}},
		{flowcontrolv1.SchemeGroupVersion, []resource{
			stored(&flowcontrolv1.FlowSchema{}, flowschema.Strategy),
			stored(&flowcontrolv1.PriorityLevelConfiguration{}, prioritylevelconfiguration.Strategy),
		}},
		{networkingv1.SchemeGroupVersion, []resource{
			stored(&networkingv1.IPAddress{}, ipaddress.Strategy),
			stored(&networkingv1.Ingress{}, ingress.Strategy),
			stored(&networkingv1.IngressClass{}, ingressclass.Strategy),
			stored(&networkingv1.NetworkPolicy{}, networkpolicy.Strategy),
			stored(&networkingv1.ServiceCIDR{}, servicecidr.Strategy),
		}},
		{nodev1.SchemeGroupVersion, []resource{
			stored(&nodev1.RuntimeClass{}, runtimeclass.Strategy),
		}},
		{policyv1.SchemeGroupVersion, []resource{
			stored(&policyv1.PodDisruptionBudget{}, poddisruptionbudget.Strategy),
		}},
		{rbacv1.SchemeGroupVersion, []resource{
			stored(&rbacv1.ClusterRole{}, clusterrole.Strategy),
			stored(&rbacv1.ClusterRoleBinding{}, clusterrolebinding.Strategy),
			stored(&rbacv1.Role{}, role.Strategy),
			stored(&rbacv1.RoleBinding{}, rolebinding.Strategy),
		}},
		{resourcev1.SchemeGroupVersion, []resource{
			stored(&resourcev1.DeviceClass{}, deviceclass.Strategy),
			stored(&resourcev1.DeviceTaintRule{}, devicetaintrule.Strategy),
			stored(&resourcev1.ResourceClaim{}, resourceclaim.NewStrategy(adminNamespaces{}, nil)),
			stored(&resourcev1.ResourceClaimTemplate{}, resourceclaimtemplate.NewStrategy(adminNamespaces{})),
			stored(&resourcev1.ResourceSlice{}, resourceslice.Strategy),
		}},
		{schedulingv1.SchemeGroupVersion, []resource{
			stored(&schedulingv1.PriorityClass{}, priorityclass.Strategy),
		}},
		{storagemigrationv1.SchemeGroupVersion, []resource{
			stored(&storagemigrationv1.StorageVersionMigration{}, storagemigration.Strategy),
		}},
		{storagev1.SchemeGroupVersion, []resource{
			stored(&storagev1.CSIDriver{}, csidriver.Strategy),
			stored(&storagev1.CSINode{}, csinode.Strategy),
			stored(&storagev1.CSIStorageCapacity{}, csistoragecapacity.Strategy),
			stored(&storagev1.StorageClass{}, storageclass.Strategy),
			stored(&storagev1.VolumeAttachment{}, volumeattachment.Strategy),
			stored(&storagev1.VolumeAttributesClass{}, volumeattributesclass.Strategy),
		}},
	}
})

// removedVersions lists the beta versions that some supported release serves by default.
func removedVersions() []version {
	return []version{
		{flowcontrolv1beta3.SchemeGroupVersion, []resource{
			stored(&flowcontrolv1beta3.FlowSchema{}, flowschema.Strategy),
			stored(&flowcontrolv1beta3.PriorityLevelConfiguration{}, prioritylevelconfiguration.Strategy),
		}},
	}
}
