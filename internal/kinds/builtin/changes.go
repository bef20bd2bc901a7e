package builtin

import (
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/kindform/terraform-provider-k8s/internal/kinds/release"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/target"
)

// This file has the rules that came or went with no gate that the linked code
// still asks. They cannot be derived: they come from comparing the validation
// packages of one release with those of the next.

// laterRule is a rule that older releases do not have.
type laterRule struct {
	since target.Release
	// kinds limits the rule to some kinds.
	kinds []string
	// errors matches the field of an error, its type and its detail, with a space between them.
	errors, except *regexp.Regexp
}

var laterRules = sync.OnceValue(func() []laterRule {
	pattern := regexp.MustCompile
	return []laterRule{
		{since: 33, errors: pattern(`nodeAffinity\.required\w*\.nodeSelectorTerms\S*\.matchExpressions\S*\.values\[\d+] FieldValueInvalid`)},
		{since: 33, kinds: []string{"StatefulSet"}, errors: pattern(`^spec\.serviceName `)},
		{since: 33, kinds: []string{"EndpointSlice"}, errors: pattern(`^endpoints\S*\.addresses\S* .*(canonical form|leading 0)`)},
		{since: 34, kinds: []string{"StatefulSet"}, errors: pattern(`^spec\.(template\.spec|volumeClaimTemplates)\b`),
			except: pattern(`^spec\.template\.spec\.(restartPolicy|activeDeadlineSeconds) `)},
		{since: 34, kinds: []string{"HorizontalPodAutoscaler"}, errors: pattern(`\.(scaleTargetRef|describedObject)\.apiVersion `)},
		{since: 34, errors: pattern(`\.volumeDevices FieldValueForbidden .*hostUsers`)},
		{since: 34, errors: pattern(`spec\.resources FieldValueForbidden .*windows`)},
		{since: 36, errors: pattern(`\.initContainers\S*\.resizePolicy\S* FieldValueInvalid .*non-sidecar`)},
		{since: 37, kinds: []string{"Binding"}, errors: pattern(`^target\.name FieldValueInvalid`)},
		{since: 37, kinds: []string{"CronJob", "DaemonSet", "Deployment", "Job", "PodTemplate", "ReplicaSet", "ReplicationController", "StatefulSet"},
			errors: pattern(`\.volumes\S*\.image\.reference FieldValueRequired`)},
	}
})

// excused returns the errors that a release does not raise, each with the first release that does.
func excused(minor target.Release, kind string, errs field.ErrorList) map[*field.Error]target.Release {
	if minor == target.Newest || len(errs) == 0 {
		return nil
	}
	since := map[*field.Error]target.Release{}
	for _, err := range errs {
		text := err.Field + " " + string(err.Type) + " " + err.Detail
		for _, rule := range laterRules() {
			if rule.since > minor && rule.matches(kind, text) {
				since[err] = max(since[err], rule.since)
			}
		}
	}
	return since
}

func (r laterRule) matches(kind, text string) bool {
	return (r.kinds == nil || slices.Contains(r.kinds, kind)) && r.errors.MatchString(text) && (r.except == nil || !r.except.MatchString(text))
}

// asRunBy returns the server as which the linked code has to run for a kind.
func asRunBy(server *release.Server, kind string) *release.Server {
	// 1.34 keeps the tolerations of a claim whatever their gate says.
	if server.Release == 34 && strings.HasPrefix(kind, "ResourceClaim") {
		return server.With("DRADeviceTaints", true)
	}
	return server
}

// keepsUnchecked reports whether the release neither drops nor validates a field whose gate is off, as the linked code would.
func (c *comparison) keepsUnchecked(owner reflect.Type, key string) bool {
	return c.server.Release == 30 && key == "volumeAttributesClassName" && owner == reflect.TypeFor[corev1.PersistentVolumeSpec]()
}

// isJobTemplate reports whether a struct is the spec of a CronJob's Jobs, which kept its fields whatever their gates said.
func isJobTemplate(kind string, owner reflect.Type) bool {
	return kind == "CronJob" && owner == reflect.TypeFor[batchv1.JobSpec]()
}

// keepsForPodsToRefuse reports whether the linked code has dropped a container's restart policy that the
// release leaves to validation, which it does not run on a StatefulSet's pods.
func (c *comparison) keepsForPodsToRefuse(stored reflect.Value) bool {
	return c.server.Release < 34 && c.kind == "StatefulSet" && stored.Type() == reflect.TypeFor[*corev1.ContainerRestartPolicy]() && stored.IsNil()
}

// earlierRules checks a struct at the comparison's path by the rules that later releases have given up.
func (c *comparison) earlierRules(written map[string]any, stored reflect.Value) {
	if !stored.CanAddr() {
		return
	}
	refuse := func(detail string, steps ...value.Step) {
		c.errors = append(c.errors, &field.Error{Type: field.ErrorTypeInvalid, Field: c.path.With(steps...).String(), Detail: detail})
	}
	switch stored := stored.Addr().Interface().(type) {
	case *batchv1.PodFailurePolicyOnPodConditionsPattern:
		// Only a Job got the default.
		if c.server.Release < 34 && c.kind == "CronJob" && value.IsZero(written["status"]) {
			c.errors = append(c.errors, &field.Error{Type: field.ErrorTypeRequired, Field: c.path.With(value.Key("status")).String()})
		}
	case *corev1.SleepAction:
		if stored.Seconds == 0 && !c.server.Enabled("PodLifecycleSleepActionAllowZero") {
			refuse("must not be zero", value.Key("seconds"))
		}
	case *corev1.PodDNSConfig:
		for i, domain := range stored.Searches {
			if (domain == "." || strings.Contains(domain, "_")) && !c.server.Enabled("RelaxedDNSSearchValidation") {
				refuse("must not be a lone dot, or hold an underscore", value.Key("searches"), value.Index(i))
			}
		}
	case *corev1.ServiceSpec:
		const kubeletPort = 10250
		for i, port := range stored.Ports {
			if c.server.Release < 33 && stored.Type == corev1.ServiceTypeLoadBalancer && port.Port == kubeletPort {
				refuse("a load balancer must not expose the port of the kubelet", value.Key("ports"), value.Index(i), value.Key("port"))
			}
		}
	case *corev1.PodSpec:
		if c.server.Release >= 33 {
			return
		}
		subPathsOfImages(stored, refuse)
		for i, container := range stored.InitContainers {
			if len(container.ResizePolicy) > 0 {
				refuse("must not be set for an init container", value.Key("initContainers"), value.Index(i), value.Key("resizePolicy"))
			}
		}
	}
}

func subPathsOfImages(pod *corev1.PodSpec, refuse func(detail string, steps ...value.Step)) {
	isImage := map[string]bool{}
	for _, volume := range pod.Volumes {
		isImage[volume.Name] = volume.Image != nil
	}
	for key, containers := range map[string][]corev1.Container{"containers": pod.Containers, "initContainers": pod.InitContainers} {
		for i, container := range containers {
			for j, mount := range container.VolumeMounts {
				if isImage[mount.Name] && mount.SubPath+mount.SubPathExpr != "" {
					refuse("must not name a sub-path of an image volume", value.Key(key), value.Index(i), value.Key("volumeMounts"), value.Index(j))
				}
			}
		}
	}
}
