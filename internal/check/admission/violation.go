package admission

import (
	"cmp"
	"fmt"

	"k8s.io/pod-security-admission/api"
	podpolicy "k8s.io/pod-security-admission/policy"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
)

// violation is a failed check of Pod Security.
type violation struct {
	// path leads from the pod or its template.
	path value.Path
	// reason is Kubernetes' name for the failure, which holds no value.
	reason, demand string
}

// demands has, for each check, its field in a pod, a container or a volume, and what it asks for.
var demands = map[podpolicy.CheckID]struct{ field, demand string }{
	"allowPrivilegeEscalation": {"securityContext.allowPrivilegeEscalation", "must be false"},
	"appArmorProfile":          {"securityContext.appArmorProfile", "must have the type RuntimeDefault or Localhost, here and in the pod's AppArmor annotations"},
	"capabilities_baseline": {"securityContext.capabilities.add", "may hold only AUDIT_WRITE, CHOWN, DAC_OVERRIDE, FOWNER, FSETID, KILL, MKNOD, " +
		"NET_BIND_SERVICE, SETFCAP, SETGID, SETPCAP, SETUID and SYS_CHROOT"},
	"capabilities_restricted":    {"securityContext.capabilities", `must drop "ALL", and may add only "NET_BIND_SERVICE"`},
	"hostNamespaces":             {"", "must not share the host's network, PID or IPC namespace"},
	"hostPathVolumes":            {"hostPath", "is not allowed"},
	"hostPorts":                  {"ports", "must not have a host port"},
	"hostProbesAndHostLifecycle": {"", "must not name a host in a probe or a lifecycle handler"},
	"privileged":                 {"securityContext.privileged", "must be false or left out"},
	"procMount":                  {"securityContext.procMount", "must be Default or left out"},
	"procMount_restricted":       {"securityContext.procMount", "must be Default or left out"},
	"restrictedVolumes":          {"", "must be of a type that reaches neither the node nor storage directly, such as configMap, secret, emptyDir, projected or persistentVolumeClaim"},
	"runAsNonRoot":               {"securityContext.runAsNonRoot", "must be true, for the pod or for each container"},
	"runAsUser":                  {"securityContext.runAsUser", "must not be root"},
	"seLinuxOptions":             {"securityContext.seLinuxOptions", "must have no user and no role, and no type but a standard one such as container_t"},
	"seccompProfile_baseline":    {"securityContext.seccompProfile", "must have the type RuntimeDefault or Localhost, or be left out"},
	"seccompProfile_restricted":  {"securityContext.seccompProfile", "must have the type RuntimeDefault or Localhost, for the pod or for each container"},
	"sysctls":                    {"securityContext.sysctls", "may hold only sysctls that Kubernetes counts as safe"},
	"windowsHostProcess":         {"securityContext.windowsOptions.hostProcess", "must be false or left out"},
}

func newViolation(place value.Path, failure podpolicy.CheckResult) violation {
	known := demands[podpolicy.CheckID(failure.ForbiddenDetail)]
	return violation{place.With(pathOf(known.field)...), failure.ForbiddenReason, cmp.Or(known.demand, "is not allowed as it is")}
}

func (v violation) key() string { return v.path.String() + " " + v.reason }

func (v violation) message(verb string, level api.LevelVersion) string {
	return fmt.Sprintf("%s. The namespace %s PodSecurity %q (%s)", v.demand, verb, level, v.reason)
}
