package eksanywhere

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	api "github.com/kindform/terraform-provider-k8s/internal/kinds/catalog/eksanywhere"
	"github.com/kindform/terraform-provider-k8s/internal/schema/typed"
)

type role int

const (
	controlPlaneRole role = iota
	etcdRole
	workerRole
)

// nodes is what the control plane, external etcd and a worker group have in common.
type nodes struct {
	role role
	ref  *api.MachineGroupRef
	// version is the field that gives the nodes their Kubernetes version.
	version *string
	// These are nil for etcd.
	labels   *map[string]string
	taints   []api.Taint
	kubelet  *typed.Object
	health   *api.MachineHealthCheck
	strategy *strategy
}

// strategy is the upgrade rollout strategy of either sort.
type strategy struct {
	at, rollingUpdate rules.Place
	sort              *string
}

// nodesOf returns the control plane, and then the other groups of nodes.
func nodesOf(c *rules.Checker, cl *cluster) []nodes {
	spec, controlPlane := cl.Spec, cl.Spec.ControlPlaneConfiguration
	rollout := controlPlane.UpgradeRolloutStrategy
	all := []nodes{{
		role: controlPlaneRole, ref: controlPlane.MachineGroupRef, version: spec.KubernetesVersion,
		labels: &controlPlane.Labels, taints: controlPlane.Taints, kubelet: &controlPlane.KubeletConfiguration,
		health: controlPlane.MachineHealthCheck, strategy: &strategy{rollout, rollout.RollingUpdate, rollout.Type},
	}}
	if etcd := spec.ExternalEtcdConfiguration; !c.Lacks(etcd) {
		all = append(all, nodes{role: etcdRole, ref: etcd.MachineGroupRef, version: spec.KubernetesVersion})
	}
	for workers := range rules.Each(spec.WorkerNodeGroupConfigurations) {
		rollout, version := workers.UpgradeRolloutStrategy, workers.KubernetesVersion
		if c.Lacks(version) {
			version = spec.KubernetesVersion
		}
		all = append(all, nodes{
			role: workerRole, ref: workers.MachineGroupRef, version: version,
			labels: &workers.Labels, taints: workers.Taints, kubelet: &workers.KubeletConfiguration,
			health: workers.MachineHealthCheck, strategy: &strategy{rollout, rollout.RollingUpdate, rollout.Type},
		})
	}
	return all
}

// kubernetesNodes is nodesOf without etcd, which runs no kubelet.
func kubernetesNodes(c *rules.Checker, cl *cluster) []nodes {
	return slices.DeleteFunc(nodesOf(c, cl), func(n nodes) bool { return n.role == etcdRole })
}

func machineRefs(c *rules.Checker, cl *cluster) {
	p, all := providerOf(c, cl), nodesOf(c, cl)
	if !p.isNot(docker) {
		for _, n := range all {
			if isMachineKind(*n.ref.Kind) {
				c.Require(n.ref.Name)
			}
		}
		return
	}
	// EKS Anywhere loads the configs that a reference of the right kind names, and then goes by name alone.
	loaded, sure := map[string]bool{}, c.Has(&cl.Spec.WorkerNodeGroupConfigurations) || c.Lacks(&cl.Spec.WorkerNodeGroupConfigurations)
	for _, n := range all {
		if *n.ref.Kind == p.machineKind() || !c.Known(n.ref.Kind) {
			loaded[*n.ref.Name], sure = true, sure && c.Known(n.ref.Name)
		}
	}
	for _, n := range all {
		if !c.Require(n.ref) || !c.Require(n.ref.Name) || *n.ref.Kind == p.machineKind() {
			continue
		}
		if message := fmt.Sprintf("must be %q", p.machineKind()); loaded[*n.ref.Name] && !isMachineKind(*n.ref.Kind) {
			c.Warn(n.ref.Kind, message+"; it works only through another reference to the same name")
		} else if sure {
			c.Refuse(n.ref.Kind, message)
		}
	}
}

func labelsAndTaints(c *rules.Checker, cl *cluster) {
	for _, n := range kubernetesNodes(c, cl) {
		c.Labels(n.labels)
		for taint := range rules.Each(n.taints) {
			c.LabelKey(&taint.Key)
			c.LabelValue(taint.Value)
			c.Among(&taint.Effect, "NoSchedule", "PreferNoSchedule", "NoExecute")
		}
	}
}

func healthChecks(c *rules.Checker, cl *cluster) {
	all := []*api.MachineHealthCheck{cl.Spec.MachineHealthCheck}
	for _, n := range kubernetesNodes(c, cl) {
		all = append(all, n.health)
	}
	for _, health := range all {
		duration.check(c, health.NodeStartupTimeout)
		duration.check(c, health.UnhealthyMachineTimeout)
		if most := health.MaxUnhealthy; most.IsText && !rules.Passes(validation.IsValidPercent)(most.Text) {
			c.Refuse(most, `must be a number without quotes, or a percentage such as "40%"`)
		}
	}
}
