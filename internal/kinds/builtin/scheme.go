package builtin

import (
	"sync"

	"github.com/go-logr/logr"
	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/klog/v2"
	"k8s.io/kube-aggregator/pkg/apis/apiregistration"
	apiregistrationv1 "k8s.io/kube-aggregator/pkg/apis/apiregistration/v1"
	"k8s.io/kubernetes/pkg/api/legacyscheme"
	"k8s.io/kubernetes/pkg/apis/admissionregistration"
	admissionregistrationv1 "k8s.io/kubernetes/pkg/apis/admissionregistration/v1"
	"k8s.io/kubernetes/pkg/apis/apps"
	appsv1 "k8s.io/kubernetes/pkg/apis/apps/v1"
	"k8s.io/kubernetes/pkg/apis/authentication"
	authenticationv1 "k8s.io/kubernetes/pkg/apis/authentication/v1"
	"k8s.io/kubernetes/pkg/apis/authorization"
	authorizationv1 "k8s.io/kubernetes/pkg/apis/authorization/v1"
	"k8s.io/kubernetes/pkg/apis/autoscaling"
	autoscalingv1 "k8s.io/kubernetes/pkg/apis/autoscaling/v1"
	autoscalingv2 "k8s.io/kubernetes/pkg/apis/autoscaling/v2"
	"k8s.io/kubernetes/pkg/apis/batch"
	batchv1 "k8s.io/kubernetes/pkg/apis/batch/v1"
	"k8s.io/kubernetes/pkg/apis/certificates"
	certificatesv1 "k8s.io/kubernetes/pkg/apis/certificates/v1"
	"k8s.io/kubernetes/pkg/apis/coordination"
	coordinationv1 "k8s.io/kubernetes/pkg/apis/coordination/v1"
	"k8s.io/kubernetes/pkg/apis/core"
	corev1 "k8s.io/kubernetes/pkg/apis/core/v1"
	"k8s.io/kubernetes/pkg/apis/discovery"
	discoveryv1 "k8s.io/kubernetes/pkg/apis/discovery/v1"
	"k8s.io/kubernetes/pkg/apis/events"
	eventsv1 "k8s.io/kubernetes/pkg/apis/events/v1"
	"k8s.io/kubernetes/pkg/apis/flowcontrol"
	flowcontrolv1 "k8s.io/kubernetes/pkg/apis/flowcontrol/v1"
	flowcontrolv1beta3 "k8s.io/kubernetes/pkg/apis/flowcontrol/v1beta3"
	"k8s.io/kubernetes/pkg/apis/networking"
	networkingv1 "k8s.io/kubernetes/pkg/apis/networking/v1"
	"k8s.io/kubernetes/pkg/apis/node"
	nodev1 "k8s.io/kubernetes/pkg/apis/node/v1"
	"k8s.io/kubernetes/pkg/apis/policy"
	policyv1 "k8s.io/kubernetes/pkg/apis/policy/v1"
	"k8s.io/kubernetes/pkg/apis/rbac"
	rbacv1 "k8s.io/kubernetes/pkg/apis/rbac/v1"
	resourceapi "k8s.io/kubernetes/pkg/apis/resource"
	resourcev1 "k8s.io/kubernetes/pkg/apis/resource/v1"
	"k8s.io/kubernetes/pkg/apis/scheduling"
	schedulingv1 "k8s.io/kubernetes/pkg/apis/scheduling/v1"
	"k8s.io/kubernetes/pkg/apis/storage"
	storagev1 "k8s.io/kubernetes/pkg/apis/storage/v1"
	"k8s.io/kubernetes/pkg/apis/storagemigration"
	storagemigrationv1 "k8s.io/kubernetes/pkg/apis/storagemigration/v1"
	"k8s.io/kubernetes/pkg/capabilities"

	"github.com/kindform/terraform-provider-k8s/internal/parallel"
)

func init() {
	// Nearly every cluster allows privileged containers; the library's default does not.
	capabilities.Setup(true, 0)
	// Kubernetes logs the values that it checks.
	klog.SetLogger(logr.Discard())
}

// builders holds, for each group, its internal types and the defaults,
// conversions and declarative rules of the versions on offer. The groups' install
// packages would register them while the program starts, and link their alpha
// and beta versions too.
var builders = map[string]runtime.SchemeBuilder{
	admissionregistration.GroupName: {admissionregistration.AddToScheme, admissionregistrationv1.AddToScheme},
	apiextensions.GroupName:         {apiextensions.AddToScheme, apiextensionsv1.AddToScheme},
	apiregistration.GroupName:       {apiregistration.AddToScheme, apiregistrationv1.AddToScheme},
	apps.GroupName:                  {apps.AddToScheme, appsv1.AddToScheme},
	authentication.GroupName:        {authentication.AddToScheme, authenticationv1.AddToScheme},
	authorization.GroupName:         {authorization.AddToScheme, authorizationv1.AddToScheme},
	autoscaling.GroupName:           {autoscaling.AddToScheme, autoscalingv1.AddToScheme, autoscalingv2.AddToScheme},
	batch.GroupName:                 {batch.AddToScheme, batchv1.AddToScheme},
	certificates.GroupName:          {certificates.AddToScheme, certificatesv1.AddToScheme},
	coordination.GroupName:          {coordination.AddToScheme, coordinationv1.AddToScheme},
	core.GroupName:                  {core.AddToScheme, corev1.AddToScheme},
	discovery.GroupName:             {discovery.AddToScheme, discoveryv1.AddToScheme},
	events.GroupName:                {events.AddToScheme, eventsv1.AddToScheme},
	flowcontrol.GroupName:           {flowcontrol.AddToScheme, flowcontrolv1.AddToScheme, flowcontrolv1beta3.AddToScheme},
	networking.GroupName:            {networking.AddToScheme, networkingv1.AddToScheme},
	node.GroupName:                  {node.AddToScheme, nodev1.AddToScheme},
	policy.GroupName:                {policy.AddToScheme, policyv1.AddToScheme},
	rbac.GroupName:                  {rbac.AddToScheme, rbacv1.AddToScheme},
	resourceapi.GroupName:           {resourceapi.AddToScheme, resourcev1.AddToScheme},
	scheduling.GroupName:            {scheduling.AddToScheme, schedulingv1.AddToScheme},
	storage.GroupName:               {storage.AddToScheme, storagev1.AddToScheme},
	storagemigration.GroupName:      {storagemigration.AddToScheme, storagemigrationv1.AddToScheme},
}

var (
	// scheme is the one that the strategies use.
	scheme = legacyscheme.Scheme
	// schemeLock keeps readers out while a group is registered.
	schemeLock sync.RWMutex
	registered parallel.Memo[string, error]
)

// register adds a group to the scheme, the first time that it is called for it.
func register(group string) {
	utilruntime.Must(registered.Get(group, func() error {
		schemeLock.Lock()
		defer schemeLock.Unlock()
		builder := builders[group]
		return builder.AddToScheme(scheme)
	}))
}

// useScheme registers a group, and holds the scheme for reading until done is called.
func useScheme(group string) (done func()) {
	register(group)
	schemeLock.RLock()
	return schemeLock.RUnlock
}
