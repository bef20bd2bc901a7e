package admission_test

import "fmt"

// A testCase is an object and the start of each fault that it gets in the cluster of testdata/cluster.yaml.
type testCase struct {
	object string
	want   []string
}

func with(object string, want ...string) testCase { return testCase{object, want} }

// secret stands in every place from which a value could reach a message.
const (
	secret = "hunter2"
	safe   = "allowPrivilegeEscalation: false, runAsNonRoot: true, capabilities: {drop: [ALL]}, seccompProfile: {type: RuntimeDefault}"
)

func pod(namespace, spec, container string) string {
	return fmt.Sprintf("{apiVersion: v1, kind: Pod, metadata: {name: a, namespace: %s}, spec: {containers: [{name: %s, image: a, %s}], %s}}", namespace, secret, container, spec)
}

func deployment(metadata, spec, container string) string {
	return fmt.Sprintf(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: a, %s},
  spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: [{name: a, %s}]}}, %s}}`, metadata, container, spec)
}

func configMap(try, metadata, rest string) string {
	return fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {name: a, labels: {try: %s}, %s}, %s}", try, metadata, rest)
}

func scaler(most int) string {
	return fmt.Sprintf(`{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: a, labels: {try: older-scalers}},
  spec: {maxReplicas: %d, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}}}`, most)
}

func labelled(apiVersion, kind, try, metadata, rest string) string {
	return fmt.Sprintf("{apiVersion: %s, kind: %s, metadata: {name: a, labels: {try: %s}, %s}, %s}", apiVersion, kind, try, metadata, rest)
}

func coreEvent(try, text string) string {
	return labelled("v1", "Event", try, "", "involvedObject: {namespace: default}, message: "+text)
}

func newEvent(try, text string) string {
	return labelled("events.k8s.io/v1", "Event", try, "", `eventTime: "2030-01-02T03:04:05.000006Z", action: a, reason: a, type: Normal,
  reportingController: example.com/a, reportingInstance: a, regarding: {namespace: default}, note: `+text)
}

func claim(metadata string) string {
	return labelled("v1", "PersistentVolumeClaim", "finalizers", metadata, "spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}")
}

func tolerating(tolerations string) string {
	return labelled("v1", "Pod", "tolerations", "", "spec: {containers: [{name: a, image: a}], tolerations: "+tolerations+"}")
}

const (
	inContainer = "error: spec.containers[0].securityContext."
	denied      = "error: ValidatingAdmissionPolicy "
	warned      = "warning: ValidatingAdmissionPolicy "
)

// decided are the cases on which a real server has to agree.
var decided = []testCase{
	with(pod("strict", "volumes: [{name: plain}]", "securityContext: {"+safe+"}")),
	with(pod("strict", "", ""),
		inContainer+`allowPrivilegeEscalation: must be false. The namespace enforces PodSecurity "restricted:latest" (allowPrivilegeEscalation != false)`,
		inContainer+"capabilities: must drop", inContainer+"runAsNonRoot: must be true", inContainer+"seccompProfile: must have"),
	with(pod("strict", "securityContext: {runAsUser: 0}, volumes: [{name: a, nfs: {server: "+secret+", path: /}}]", "securityContext: {"+safe+"}"),
		"error: spec.securityContext.runAsUser: must not be root", "error: spec.volumes[0]: must be of a type"),
	with(pod("dated", "", "securityContext: {allowPrivilegeEscalation: false, runAsNonRoot: true}")),
	with(pod("mild", "", "securityContext: {"+safe+", runAsUser: 0}"),
		`warning: spec.containers[0].securityContext.runAsUser: must not be root. The namespace warns at PodSecurity "restricted:latest"`),
	with(pod("mild", "hostPID: true, securityContext: {sysctls: [{name: "+secret+", value: b}]}", "ports: [{containerPort: 1, hostPort: 2}], securityContext: {"+safe+"}"),
		"error: spec: must not share", "error: spec.securityContext.sysctls: may hold only", "error: spec.containers[0].ports: must not have a host port"),
	with(pod("shop", "hostNetwork: true", "securityContext: {privileged: true}")),
	with("{apiVersion: v1, kind: Namespace, metadata: {name: a, labels: {pod-security.kubernetes.io/enforce: "+secret+"}}}",
		`error: metadata.labels["pod-security.kubernetes.io/enforce"]: must be one of privileged, baseline, restricted`),

	with(pod("shop", "priority: 0", "")),
	with(pod("shop", "priority: 1000000001", ""), "error: spec.priority: is higher than any class but Kubernetes' own can be; leave it out"),
	with(pod("shop", "priorityClassName: system-node-critical, priority: 2000001000, preemptionPolicy: PreemptLowerPriority", "")),
	with(pod("shop", "priorityClassName: system-cluster-critical, priority: 2000001000, preemptionPolicy: Never", ""),
		"error: spec.preemptionPolicy: is not that of its class; leave it out", "error: spec.priority: is not that of its class; leave it out"),
	with(pod("shop", "priorityClassName: system-critical", ""), "error: spec.priorityClassName: has the prefix that is reserved for Kubernetes' own classes"),
	with(pod("shop", "overhead: {cpu: 1}", ""), "error: spec.overhead: is not allowed: the server takes it from the runtime class"),
	with(pod("shop", "overhead: {}", ""), "error: spec.overhead"),
	with(pod("shop", "overhead: {cpu: 1}, runtimeClassName: heavy", "")),

	with(deployment("namespace: shop, labels: {try: named-limit}", "replicas: 5", "image: a")),
	with(deployment("namespace: shop, labels: {try: named-limit}", "replicas: 6", "image: a"), denied+"named-limit denies this object: at most 5 replicas"),
	with(deployment("namespace: shop, labels: {try: selected-limits}", "replicas: 3", "image: a"), denied+"selected-limits denies this object: at most 2 replicas"),
	with(deployment("labels: {try: registry}", "", "image: registry.example/a")),
	with(deployment("labels: {try: registry, owner: b}", "", "image: "+secret),
		denied+"registry denies this object: images must come from registry.example", denied+"registry denies this object: the owner must be known"),
	with(deployment("labels: {try: defaults}", "", "image: a, resources: {limits: {cpu: 1}}")),
	with(deployment("labels: {try: defaults}", "", "image: 'a:1', resources: {limits: {cpu: 1}}"), denied+"defaults denies this object: always pull"),
	with("{apiVersion: v1, kind: Service, metadata: {name: a, labels: {try: traffic}}, spec: {type: NodePort, ports: [{port: 1}]}}"),
	with("{apiVersion: v1, kind: Service, metadata: {name: a, labels: {try: traffic}}, spec: {ports: [{port: 1}]}}", denied+"traffic"),
	with(configMap("prod", "namespace: mild", "")),
	with(configMap("prod", "namespace: shop", ""), denied+"prod"),
	with("{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: a, labels: {try: prod}}}", denied+"prod"),
	with("{apiVersion: v1, kind: Namespace, metadata: {name: a, labels: {try: prod}}}"),
	with("{apiVersion: v1, kind: Namespace, metadata: {name: a, labels: {try: prod, tier: prod}}}", denied+"prod"),
	with(configMap("home", "namespace: shop", "")),
	with(configMap("home", "namespace: mild", ""), denied+"home"),
	with(configMap("advice", "", ""), warned+"advice warns of this object: it must satisfy has(object.data)"),
	with(configMap("audited", "", "")),
	with(configMap("annotated", "", "data: {a: b}")),
	with(configMap("annotated", "", ""), denied+"annotated denies this object: an expression could not be evaluated"),
	with(configMap("closed", "", "data: {a: "+secret+"}"), denied+"closed denies this object: an expression could not be evaluated"),
	with(configMap("open", "", "data: {a: b}")),
	with(configMap("open", "", "data: {a: '2'}"), denied+"open"),
	with(configMap("conditional", "", "data: {a: c}")),
	with(configMap("conditional", "", "data: {a: b}"), denied+"conditional denies this object: no b"),
	with(configMap("conditional", "", ""), denied+"conditional denies this object: an expression could not be evaluated"),
	with(configMap("excluded", "", ""), denied+"excluded"),
	with("{apiVersion: v1, kind: ConfigMap, metadata: {name: spared, labels: {try: excluded}}}"),
	with(configMap("updates", "", "")),
	with(configMap("user", "", "data: {a: b}")),
	with(configMap("others", "", "data: {a: b}")),
	with("{apiVersion: example.com/v1, kind: Widget, metadata: {name: good, labels: {try: older-widgets}}, spec: {size: small}}"),
	with("{apiVersion: example.com/v1, kind: Widget, metadata: {name: bad, labels: {try: older-widgets}}, spec: {size: small}}", denied+"older-widgets"),
	with(scaler(4)),
	with(scaler(5), denied+"older-scalers"),
	with(coreEvent("new-events", "good")),
	with(coreEvent("new-events", "bad"), denied+"new-events denies this object: it must satisfy"),
	with(newEvent("core-events", "good")),
	with(newEvent("core-events", "bad"), denied+"core-events denies this object: it must satisfy"),
	with(claim("")),
	with(claim("finalizers: [kubernetes.io/pvc-protection]")),
	with(claim("finalizers: [example.com/a-protection]"), denied+"finalizers"),
	with(labelled("v1", "PersistentVolume", "finalizers", "", "spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, hostPath: {path: /a}}")),
	with(labelled("storage.k8s.io/v1", "VolumeAttributesClass", "finalizers", "", "driverName: a.example.com, parameters: {a: b}")),
	with(labelled("v1", "Node", "taints", "", "")),
	with(labelled("v1", "Node", "taints", "", "spec: {taints: [{key: node.kubernetes.io/not-ready, effect: NoSchedule}]}")),
	with(labelled("v1", "Node", "taints", "", "spec: {taints: [{key: a, effect: NoSchedule}]}"), denied+"taints"),
	with(tolerating("[{key: node.kubernetes.io/not-ready, operator: Exists}]")),
	with(tolerating("[{key: a, operator: Exists}, {operator: Exists}]")),
	with(tolerating("[{key: a, operator: Exists}, {key: b, operator: Exists}]"), denied+"tolerations"),
	with(configMap("everything", "", ""), denied+"everything"),
	with("{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: a, labels: {try: everything}}}", denied+"everything"),
	with("{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, metadata: {name: a, labels: {try: everything}}, spec: {policyName: a, validationActions: [Deny]}}"),
}

// foreseen are the cases that a server answers otherwise, or cannot be asked. A "?" is unknown.
var foreseen = []testCase{
	with(deployment("namespace: strict", "", "image: a, securityContext: {"+safe+", runAsUser: 0}"), "error: spec.template.spec.containers[0].securityContext.runAsUser"),
	with(`{apiVersion: batch/v1, kind: CronJob, metadata: {name: a, namespace: strict}, spec: {schedule: "@daily", jobTemplate: {spec: {template: {spec: {
  restartPolicy: Never, containers: [{name: a, image: a, securityContext: {`+safe+`}}], initContainers: [{name: b, image: a, securityContext: {`+safe+`, runAsUser: 0}}]}}}}}}`,
		"error: spec.jobTemplate.spec.template.spec.initContainers[0].securityContext.runAsUser"),
	with(pod("strict", "", `workingDir: "?", securityContext: {allowPrivilegeEscalation: "?", runAsNonRoot: true, capabilities: {drop: ["?"]}}`), inContainer+"seccompProfile"),

	with("{apiVersion: v1, kind: Service, metadata: {name: a, labels: {try: traffic}}, spec: {type: LoadBalancer, ports: [{port: 1}]}}",
		warned+"traffic (cluster.yaml: document 16) was passed over, as it needs a node port"),
	with(configMap("user", "", ""), warned+"user (cluster.yaml: document 38) was passed over, as it needs the user who applies the object"),
	with(configMap("others", "", ""), warned+"others (cluster.yaml: document 40) was passed over, as it needs the user"),
	with(configMap("prod", "namespace: other", ""), warned+"prod (cluster.yaml: document 18) was passed over, as it needs the object's Namespace"),
	with(deployment("namespace: other, labels: {try: named-limit}", "", "image: a"), warned+"named-limit (cluster.yaml: document 8) was passed over, as it needs a parameter of kind ConfigMap"),
	with(deployment("labels: {try: defaults}", "", `image: "?"`), denied+"defaults denies this object: set limits"),
}
