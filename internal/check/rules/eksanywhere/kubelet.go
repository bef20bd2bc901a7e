package eksanywhere

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"

	kubeletconfig "k8s.io/kubelet/config/v1beta1"
	"sigs.k8s.io/yaml"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	api "github.com/kindform/terraform-provider-k8s/internal/kinds/catalog/eksanywhere"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/schema"
	"github.com/kindform/terraform-provider-k8s/internal/schema/suggest"
)

// settings holds the fields of a struct by their JSON names in lower case, since EKS Anywhere reads keys in any case.
type settings map[string]setting

type setting struct {
	name   string
	goType reflect.Type
}

func settingsOf[T any]() settings {
	all := settings{}
	for _, field := range reflect.VisibleFields(reflect.TypeFor[T]()) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" {
			all[strings.ToLower(name)] = setting{name, field.Type}
		}
	}
	return all
}

var (
	kubeletSettings      = sync.OnceValue(settingsOf[kubeletconfig.KubeletConfiguration])
	bottlerocketSettings = sync.OnceValue(settingsOf[api.Kubernetes])
)

func kubeletConfigurations(c *rules.Checker, cl *cluster) {
	for _, n := range kubernetesNodes(c, cl) {
		if !c.Has(n.kubelet) {
			continue
		}
		kubeletType(c, entry(n.kubelet, "apiVersion"), entry(n.kubelet, "kind"))
		for _, key := range sortedKeys(*n.kubelet) {
			kubeletSetting(c, entry(n.kubelet, key), key)
		}
	}
}

// kubeletType asks only what EKS Anywhere needs to read the settings as an object.
func kubeletType(c *rules.Checker, apiVersion, kind rules.Place) {
	if text, _ := c.JSON(kind).(string); text == "" {
		c.Refuse(kind, `must be "KubeletConfiguration"`)
	}
	if text, isText := c.JSON(apiVersion).(string); c.Has(apiVersion) && (!isText || strings.Count(text, "/") > 1) {
		c.Refuse(apiVersion, `must be "kubelet.config.k8s.io/v1beta1", or be left out`)
	}
}

func kubeletSetting(c *rules.Checker, at rules.Place, key string) {
	s, found := kubeletSettings()[strings.ToLower(key)]
	switch {
	case key == "apiVersion" || key == "kind":
	case !found:
		c.Refuse(at, "is no setting of the kubelet, whose keys are written as in its own file"+kubeletSettings().hint(key))
	case key == "providerID":
		c.Refuse(at, "is set by EKS Anywhere; leave it out")
	case slices.Contains(newerSettings, s.name):
		c.Refuse(at, "is too new for EKS Anywhere, which takes only the kubelet settings of Kubernetes 1.29")
	case c.Known(at) && !s.takes(c.JSON(at)):
		c.Refuse(at, "must be "+wordFor(s.goType))
	}
}

// newerSettings lists what Kubernetes has added since the kubelet API that EKS Anywhere links.
var newerSettings = []string{
	"containerLogMaxWorkers", "containerLogMonitorInterval", "crashLoopBackOff", "defaultPodSysctls", "failCgroupV1",
	"imagePullCredentialsVerificationPolicy", "memoryReservationPolicy", "mergeDefaultEvictionSettings", "podLogsDir",
	"preloadedImagesVerificationAllowlist", "singleProcessOOMKill", "tlsCurvePreferences", "userNamespaces",
}

func (all settings) hint(key string) string {
	var names []string
	for _, folded := range sortedKeys(all) {
		names = append(names, all[folded].name)
	}
	if nearest, likely := suggest.Nearest(key, names, 1); likely {
		return fmt.Sprintf("; did you mean %q?", nearest[0])
	}
	return ""
}

// takes decodes a value with the library that EKS Anywhere uses.
func (s setting) takes(v any) bool {
	costly := value.Contains(v, func(leaf any) bool {
		text, _ := leaf.(string)
		return schema.IsCostlyQuantity(text)
	})
	return !costly && yaml.UnmarshalStrict([]byte(value.JSON(v)), reflect.New(s.goType).Interface()) == nil
}

func wordFor(t reflect.Type) string {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	switch zero := reflect.Zero(t); {
	case t.Name() == "Duration":
		return duration.want
	case zero.CanInt() || zero.CanUint():
		return fmt.Sprintf("an integer of %d bits, without quotes", t.Bits())
	case zero.CanFloat():
		return "a number without quotes"
	case t.Kind() == reflect.Bool:
		return "true or false, without quotes"
	case t.Kind() == reflect.String:
		return "a string"
	case t.Kind() == reflect.Slice:
		return "a list in which each item is " + wordFor(t.Elem())
	case t.Kind() == reflect.Map:
		return "a map in which each value is " + wordFor(t.Elem())
	default:
		return "an object with the keys and types of the kubelet's " + t.Name()
	}
}

func bottlerocketKubelets(c *rules.Checker, cl *cluster, set *rules.Set) {
	for _, m := range machinesOf[vSphereMachine](c, cl, set, vSphere) {
		if m.role == etcdRole || vSphereOS(c, m.config.Spec) != bottlerocket {
			continue
		}
		for _, key := range sortedKeys(*m.kubelet) {
			_, valid := kubeletSettings()[strings.ToLower(key)]
			if _, taken := bottlerocketSettings()[strings.ToLower(key)]; valid && !taken && key != "kind" && key != "apiVersion" {
				c.Refuse(entry(m.kubelet, key), "is a setting that Bottlerocket does not take, which is the %s of these nodes' machine config", &m.config.Spec.OSFamily)
			}
		}
	}
}
