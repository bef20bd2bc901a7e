package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"

	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func (b *bench) clusterRows() []row {
	pinned := sync.OnceValue(func() string { return b.pinned(b.cluster(kit.Sample("pin", kit.Corpus(b, "*/crds/*"), 300), 30)) })
	beside := func(cold bool) (measured, baseline side) {
		configuration := b.dataSources([]kit.Manifest{restrictedDeployment()})
		w := b.workspace(providerName, configuration)
		w.Write(map[string]string{pinnedFile: pinned()})
		measured = b.plan(w)
		if cold {
			measured = b.coldPlan(w)
		}
		return measured, b.plan(b.workspace(providerName, configuration))
	}
	return []row{
		{"beside a pinned cluster of 300 CRDs and 30 policies, against none", 1.5, func() (side, side) { return beside(false) }},
		{"beside a pinned cluster, first run", 0, func() (side, side) { return beside(true) }},
		{"200 Deployments under Pod Security and 30 policies", 1.3, func() (side, side) {
			manifests := numbered(copies(restrictedDeployment(), 200)())
			configuration := b.dataSources(manifests)
			w := b.workspace(providerName, configuration)
			w.Write(map[string]string{pinnedFile: b.pinned(b.cluster(nil, 30))})
			return b.plan(w), b.plan(b.floorWorkspace(manifests, configuration))
		}},
		{"pin, CRDs and policies: 300 against 30", 12, func() (side, side) {
			at := func(size int) side { return b.pin(b.cluster(widgetCRDs(size), size), b.TempDir()) }
			return at(300), at(30)
		}},
	}
}

const pinnedFile = "k8s-schemas/cluster.yaml"

func restrictedDeployment() kit.Manifest {
	at := value.Path{value.Key("spec"), value.Key("template"), value.Key("spec"), value.Key("containers"), value.Index(0), value.Key("securityContext")}
	return kit.Manifest{Object: kit.Replace(deployment.Object, at, kit.Object(
		"{allowPrivilegeEscalation: false, runAsNonRoot: true, capabilities: {drop: [ALL]}, seccompProfile: {type: RuntimeDefault}}"))}
}

// demands are the bodies of the policies. Every one of them matches the Deployment, and admits it.
// Each has a place for a number, so that no two policies have the same expression.
var demands = []string{
	`validations: [{expression: "object.spec.replicas <= 100 + %d"}]`,
	`validations: [{expression: "has(object.metadata.labels) && 'app.kubernetes.io/name' in object.metadata.labels && !('retired-%d' in object.metadata.labels)"}]`,
	`validations: [{expression: "object.spec.template.spec.containers.all(c, c.image.contains(':') && !c.image.endsWith(':latest%d'))"}]`,
	`variables: [{name: containers, expression: "object.spec.template.spec.containers + object.spec.template.spec.?initContainers.orValue([])"}],
	 validations: [{expression: "variables.containers.all(c, has(c.resources.limits) && quantity(c.resources.limits.memory).isLessThan(quantity('1%dGi')))"}]`,
	`matchConditions: [{name: own, expression: "!object.metadata.name.startsWith('system%d-')"}],
	 validations: [{expression: "object.spec.template.spec.containers.all(c, has(c.readinessProbe))"}]`,
	`paramKind: {apiVersion: v1, kind: ConfigMap}, validations: [{expression: "object.spec.replicas <= int(params.data.replicas) + %d",
	 messageExpression: "'at most ' + params.data.replicas + ' replicas'"}]`,
}

// cluster starts a server with some CRDs and policies, and a namespace at the level restricted.
func (b *bench) cluster(crds []kit.Manifest, policies int) *kit.APIServer {
	server := kit.StartAPIServer(b)
	server.InstallCRDs(b, crds)
	create := func(format string, arguments ...any) { server.Create(b, kit.Object(fmt.Sprintf(format, arguments...))) }
	create("{apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {pod-security.kubernetes.io/enforce: restricted}}}")
	create("{apiVersion: v1, kind: ConfigMap, metadata: {name: limits, namespace: shop}, data: {replicas: '10'}}")
	for i := range policies {
		create(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy, metadata: {name: policy-%d}, spec: {%s,
  matchConstraints: {resourceRules: [{operations: [CREATE, UPDATE], apiGroups: [apps], apiVersions: [v1], resources: [deployments]}]}}}`,
			i, fmt.Sprintf(demands[i%len(demands)], i))
		create(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, metadata: {name: policy-%d},
  spec: {policyName: policy-%[1]d, validationActions: [Deny], paramRef: {name: limits, parameterNotFoundAction: Deny}}}`, i)
	}
	return server
}

func widgetCRDs(count int) []kit.Manifest {
	crds := make([]kit.Manifest, count)
	for i := range crds {
		crds[i].Object = kit.Object(strings.ReplaceAll(kit.WidgetCRD(), "example.com", fmt.Sprintf("copy%d.example.com", i)))
	}
	return crds
}

func (b *bench) pin(server *kit.APIServer, folder string) side {
	return side{program: b.binary(providerName), command: func() *exec.Cmd {
		command := exec.Command(b.binary(providerName), "pin", "--kubeconfig", server.Kubeconfig)
		command.Dir = folder
		return command
	}}
}

// pinned returns the file that pin writes for a server. It stops the server, which would slow what is measured.
func (b *bench) pinned(server *kit.APIServer) string {
	folder := b.TempDir()
	b.run(b.pin(server, folder))
	server.Stop()
	return string(kit.Must(os.ReadFile(filepath.Join(folder, pinnedFile))))
}
