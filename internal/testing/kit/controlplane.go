package kit

import (
	"encoding/json"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
)

// OldRelease is the earlier release of Kubernetes that scripts/tool pins.
const OldRelease = "1.31"

type serverSettings struct {
	program           string
	disabledAdmission []string
	flags             map[string]string
}

// A ServerOption changes the server that [StartAPIServer] starts.
type ServerOption func(*serverSettings)

// WithRelease picks another release that scripts/tool pins, such as [OldRelease].
func WithRelease(release string) ServerOption {
	return func(s *serverSettings) {
		s.program = "kube-apiserver-" + release
		s.flags["service-cluster-ip-range"] = "10.0.0.0/12,fd00::/108" // the widest that 1.31 takes
	}
}

// WithAdmission turns on Pod Security and ValidatingAdmissionPolicies. The
// server takes a second or so to notice a new policy: see [Eventually].
func WithAdmission() ServerOption { return WithPlugins("PodSecurity", "ValidatingAdmissionPolicy") }

// WithPlugins turns on admission plugins that a cluster runs, such as NamespaceLifecycle.
func WithPlugins(plugins ...string) ServerOption {
	return func(s *serverSettings) {
		s.disabledAdmission = slices.DeleteFunc(s.disabledAdmission, func(plugin string) bool { return slices.Contains(plugins, plugin) })
	}
}

// WithFlag sets a flag of kube-apiserver, such as feature-gates.
func WithFlag(name, setting string) ServerOption {
	return func(s *serverSettings) { s.flags[name] = setting }
}

// StartAPIServer starts a server that ends with the test, and connects as its
// administrator. Without options it runs no admission plugin that looks at other
// objects, so a verdict depends on its object alone.
func StartAPIServer(t T, options ...ServerOption) *APIServer {
	t.Helper()
	settings := serverSettings{
		program: "kube-apiserver",
		disabledAdmission: []string{
			"NamespaceLifecycle", "ServiceAccount", "Priority", "RuntimeClass", "ResourceQuota", "LimitRanger",
			"PodSecurity", "ValidatingAdmissionPolicy",
		},
		flags: map[string]string{
			"advertise-address": "127.0.0.1", "endpoint-reconciler-type": "none", "enable-priority-and-fairness": "false",
			"service-cluster-ip-range": "10.0.0.0/8,fd00::/108", "service-node-port-range": "1-65535",
		},
	}
	for _, option := range options {
		option(&settings)
	}
	log := Must(os.Create(filepath.Join(t.TempDir(), "log")))
	t.Cleanup(func() { _ = log.Close() })
	// An envtest.Environment would follow USE_EXISTING_CLUSTER to the user's own cluster.
	plane := &envtest.ControlPlane{
		Etcd:      &envtest.Etcd{Path: Tool(t, "etcd"), Out: log, Err: log, StartTimeout: patience},
		APIServer: &envtest.APIServer{Path: Tool(t, settings.program), Out: log, Err: log, StartTimeout: patience},
	}
	flags := plane.APIServer.Configure().Set("disable-admission-plugins", strings.Join(settings.disabledAdmission, ","))
	for name, setting := range settings.flags {
		flags.Set(name, setting)
	}
	if err := plane.Start(); err != nil {
		t.Fatalf("the API server did not start: %v\n%s", err, Must(os.ReadFile(log.Name())))
	}
	stopOnInterrupt()
	running.Store(plane, nil)
	t.Cleanup(func() {
		running.Delete(plane)
		_ = plane.Stop() // after a time-out it kills
	})
	return connect(t, plane, envtest.User{Name: "admin", Groups: []string{"system:masters"}})
}

// running holds each *envtest.ControlPlane that has not been stopped.
var running sync.Map

// stopOnInterrupt is needed because envtest gives each server a process group of its own, which Ctrl-C does not reach.
var stopOnInterrupt = sync.OnceFunc(func() {
	interrupts := make(chan os.Signal, 1)
	signal.Notify(interrupts, os.Interrupt, syscall.SIGTERM)
	go func() {
		<-interrupts
		for plane := range running.Range {
			_ = plane.(*envtest.ControlPlane).Stop()
		}
		os.Exit(1)
	}()
})

// Stop ends the server before its test does.
func (s *APIServer) Stop() { _ = s.plane.Stop() }

// User connects as a new user, who may use discovery and do what the rules allow.
func (s *APIServer) User(t T, name string, rules ...rbacv1.PolicyRule) *APIServer {
	t.Helper()
	const group = `"apiVersion": "rbac.authorization.k8s.io/v1"`
	s.Create(t, Object(fmt.Sprintf(`{%s, "kind": "ClusterRole", "metadata": {"name": %q}, "rules": %s}`, group, name, Must(json.Marshal(rules)))))
	s.Create(t, Object(fmt.Sprintf(`{%s, kind: ClusterRoleBinding, metadata: {name: %[2]q},
  roleRef: {kind: ClusterRole, name: %[2]q}, subjects: [{kind: User, name: %[2]q}]}`, group, name)))
	user := connect(t, s.plane, envtest.User{Name: name})
	// The authorizer learns of the role a moment later.
	review := Object(`{apiVersion: authorization.k8s.io/v1, kind: SelfSubjectRulesReview, spec: {namespace: default}}`)
	granted := func(as *APIServer) int {
		status := as.Create(t, review)["status"].(map[string]any)
		resource, _ := status["resourceRules"].([]any)
		nonResource, _ := status["nonResourceRules"].([]any)
		return len(resource) + len(nonResource)
	}
	everyone := connect(t, s.plane, envtest.User{Name: "nobody"})
	Eventually(t, "the role of "+name+" takes effect", func() bool { return granted(user) >= granted(everyone)+len(rules) })
	return user
}

func connect(t T, plane *envtest.ControlPlane, as envtest.User) *APIServer {
	t.Helper()
	user, err := plane.AddUser(as, &rest.Config{Timeout: patience})
	Check(t, err)
	s := &APIServer{
		Kubeconfig: filepath.Join(t.TempDir(), "kubeconfig"), plane: plane,
		address: strings.TrimSuffix(user.Config().Host, "/"), client: Must(rest.HTTPClientFor(user.Config())),
	}
	Check(t, os.WriteFile(s.Kubeconfig, Must(user.KubeConfig()), 0o600))
	return s
}
