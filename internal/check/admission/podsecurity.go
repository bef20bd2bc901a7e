package admission

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	coredefaults "k8s.io/kubernetes/pkg/apis/core/v1"
	"k8s.io/pod-security-admission/api"
	podpolicy "k8s.io/pod-security-admission/policy"

	"github.com/kindform/terraform-provider-k8s/internal/object/fault"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/parallel"
	"github.com/kindform/terraform-provider-k8s/internal/target"
)

// podTemplates locates the metadata and the spec of a pod in each kind that makes pods.
var podTemplates = map[runtimeschema.GroupKind]string{
	{Kind: "Pod"}:                        "",
	{Kind: "PodTemplate"}:                "template",
	{Kind: "ReplicationController"}:      "spec.template",
	{Group: "apps", Kind: "DaemonSet"}:   "spec.template",
	{Group: "apps", Kind: "Deployment"}:  "spec.template",
	{Group: "apps", Kind: "ReplicaSet"}:  "spec.template",
	{Group: "apps", Kind: "StatefulSet"}: "spec.template",
	{Group: "batch", Kind: "Job"}:        "spec.template",
	{Group: "batch", Kind: "CronJob"}:    "spec.jobTemplate.spec.template",
}

func pathOf(dotted string) (path value.Path) {
	for key := range strings.FieldsFuncSeq(dotted, func(r rune) bool { return r == '.' }) {
		path = append(path, value.Key(key))
	}
	return path
}

func checkPodSecurity(request Request, h *home, report *fault.Report) error {
	id := request.Kind.ID().GroupKind()
	if id == namespaceKind {
		checkLevelLabels(request, report)
	}
	template, makesPods := podTemplates[id]
	if !makesPods || h == nil || slices.ContainsFunc(h.unknown, decidesRefusal) {
		return nil
	}
	privileged := api.LevelVersion{Level: api.LevelPrivileged, Version: api.LatestVersion()}
	defaults := api.Policy{Enforce: privileged, Audit: privileged, Warn: privileged}
	defaults.Enforce.Level = api.Level(cmp.Or(request.Target.PodSecurity, target.Privileged))
	levels, invalid := api.PolicyToEvaluate(h.labels, defaults)
	if len(invalid) > 0 {
		return fmt.Errorf("%s: %s: %s", h.place, invalid[0].Field, invalid[0].Detail)
	}
	if levels.Enforce.Level == api.LevelPrivileged && levels.Warn.Level == api.LevelPrivileged {
		return nil
	}

	root := pathOf(template)
	written, _ := root.In(request.Object)
	pod := newPod(written, request.Target.Release)
	refused := map[string]bool{}
	for _, v := range pod.violations(levels.Enforce) {
		refused[v.key()] = true
		report.Refuse(root.With(v.path...), "Refused by Pod Security", v.message("enforces", levels.Enforce))
	}
	if !levels.Warn.Equivalent(&levels.Enforce) {
		for _, v := range pod.violations(levels.Warn) {
			if !refused[v.key()] {
				report.Warn(root.With(v.path...), "Pod Security warning", v.message("warns at", levels.Warn))
			}
		}
	}
	return nil
}

func decidesRefusal(label string) bool {
	return label == api.EnforceLevelLabel || label == api.EnforceVersionLabel
}

// checkLevelLabels refuses a Namespace with a level or a version that does not exist.
func checkLevelLabels(request Request, report *fault.Report) {
	labels := stringsAt(request.Object, "labels")
	for _, key := range []string{api.EnforceLevelLabel, api.EnforceVersionLabel, api.AuditLevelLabel, api.AuditVersionLabel, api.WarnLevelLabel, api.WarnVersionLabel} {
		if text, set := labels[key]; set {
			if _, invalid := api.PolicyToEvaluate(map[string]string{key: text}, api.Policy{}); len(invalid) > 0 {
				report.Refuse(pathOf("metadata.labels").With(value.Key(key)), fault.InvalidValue, invalid[0].Detail)
			}
		}
	}
}

var evaluators parallel.Memo[uint, podpolicy.Evaluator]

// newEvaluator returns Kubernetes' checks as a release has them. A result has
// the ID of its check in place of its detail, which would hold values.
func newEvaluator(minor uint) podpolicy.Evaluator {
	checks := podpolicy.DefaultChecks()
	for _, check := range checks {
		for i, versioned := range check.Versions {
			check.Versions[i].CheckPod = func(metadata *metav1.ObjectMeta, spec *corev1.PodSpec) podpolicy.CheckResult {
				result := versioned.CheckPod(metadata, spec)
				result.ForbiddenDetail = string(check.ID)
				return result
			}
		}
	}
	evaluator, err := podpolicy.NewEvaluator(checks, new(api.MajorMinorVersion(1, int(minor))))
	utilruntime.Must(err)
	return evaluator
}

type pod struct {
	corev1.PodTemplateSpec
	evaluator podpolicy.Evaluator
}

func newPod(written any, release target.Release) pod {
	p := pod{evaluator: evaluators.Get(release.Minor(), func() podpolicy.Evaluator { return newEvaluator(release.Minor()) })}
	if value.HasUnknown(written) {
		written = fillIn(written, compliantPod())
	}
	text, err := json.Marshal(written)
	utilruntime.Must(err)
	utilruntime.Must(utiljson.Unmarshal(text, &p.PodTemplateSpec)) // the object was decoded by this type
	for i := range p.Spec.Volumes {
		coredefaults.SetDefaults_Volume(&p.Spec.Volumes[i])
	}
	return p
}

// failures returns the failed checks of a pod with this spec.
func (p pod) failures(level api.LevelVersion, spec corev1.PodSpec) []podpolicy.CheckResult {
	return slices.DeleteFunc(p.evaluator.EvaluatePod(level, &p.ObjectMeta, &spec), func(r podpolicy.CheckResult) bool { return r.Allowed })
}

// violations locates each failure by checking the pod with one container or volume at a time.
func (p pod) violations(level api.LevelVersion) (found []violation) {
	if len(p.failures(level, p.Spec)) == 0 {
		return nil
	}
	bare := p.Spec
	bare.InitContainers, bare.Containers, bare.EphemeralContainers, bare.Volumes = nil, nil, nil, nil
	ofPod := map[string]bool{}
	for _, failure := range p.failures(level, bare) {
		ofPod[failure.ForbiddenDetail] = true
		found = append(found, newViolation(pathOf("spec"), failure))
	}
	// No check of a container or a volume reads these, and they may be long.
	p.Annotations = nil
	if bare.SecurityContext = bare.SecurityContext.DeepCopy(); bare.SecurityContext != nil {
		bare.SecurityContext.Sysctls = nil
	}
	try := func(list string, index int, add func(spec *corev1.PodSpec)) {
		spec := bare
		add(&spec)
		for _, failure := range p.failures(level, spec) {
			if !ofPod[failure.ForbiddenDetail] {
				found = append(found, newViolation(pathOf(list).With(value.Index(index)), failure))
			}
		}
	}
	for i := range p.Spec.InitContainers {
		try("spec.initContainers", i, func(spec *corev1.PodSpec) { spec.InitContainers = p.Spec.InitContainers[i : i+1] })
	}
	for i := range p.Spec.Containers {
		try("spec.containers", i, func(spec *corev1.PodSpec) { spec.Containers = p.Spec.Containers[i : i+1] })
	}
	for i := range p.Spec.Volumes {
		try("spec.volumes", i, func(spec *corev1.PodSpec) { spec.Volumes = p.Spec.Volumes[i : i+1] })
	}
	return found
}
