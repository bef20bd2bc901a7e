package eksanywhere

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	api "github.com/kindform/terraform-provider-k8s/internal/kinds/catalog/eksanywhere"
)

func hasWorkers(c *rules.Checker, cl *cluster) {
	const lastThatNeedsWorkers = 21
	workers, taints := &cl.Spec.WorkerNodeGroupConfigurations, &cl.Spec.ControlPlaneConfiguration.Taints
	if providerOf(c, cl).isNot(tinkerbell) {
		c.Require(workers)
	}
	if providerOf(c, cl) != tinkerbell || !c.Empty(workers) {
		return
	}
	if len(*taints) > 0 {
		c.Refuse(taints, "must be left out while there are no %s, since every pod runs on the control plane", workers)
	}
	if number, known := minor(c, cl.Spec.KubernetesVersion); known && number <= lastThatNeedsWorkers {
		c.Refuse(workers, "is required before Kubernetes 1.22")
	}
}

// workerName is what may end the name of a MachineDeployment.
var workerName = syntax{
	"lower-case letters, digits, '-' and '.', ending in a letter or digit",
	func(name string) bool { return rules.Passes(validation.IsDNS1123Subdomain)("cluster-" + name) },
}

func workerNames(c *rules.Checker, cl *cluster) {
	const firstName = "md-0"
	all := cl.Spec.WorkerNodeGroupConfigurations
	for i, workers := range all {
		if i == 0 {
			workerName.optional(c, workers.Name)
		} else if workerName.require(c, workers.Name) && *workers.Name == firstName && c.Empty(all[0].Name) {
			c.Refuse(workers.Name, "must differ from "+firstName+", which is the default of %s", all[0].Name)
		}
	}
	rules.Unique(c, all, func(workers *api.WorkerNodeGroupConfiguration) *string { return workers.Name })
}

func workerCounts(c *rules.Checker, cl *cluster) {
	for _, workers := range cl.Spec.WorkerNodeGroupConfigurations {
		count, scaling := workers.Count, workers.AutoscalingConfiguration
		rules.AtLeast(c, count, 0)
		if !c.Has(scaling) {
			continue
		}
		least, most := scaling.MinCount, scaling.MaxCount
		rules.AtLeast(c, least, 0)
		rules.AtLeast(c, most, 0)
		switch {
		case c.Lacks(most) && (c.Has(least) && *least > 0 || c.Has(count) && *count > 0):
			c.Refuse(most, "is required, since it counts as 0 when left out")
		case *least > *most && c.Has(most):
			c.Refuse(most, "must be at least %s", least)
		case c.Has(count) && (*count < *least || *count > *most):
			c.Refuse(count, "must be from %s to %s", least, most)
		}
	}
}

func untaintedWorkers(c *rules.Checker, cl *cluster) {
	repels := func(taint api.Taint) bool { return taint.Effect == "NoSchedule" || taint.Effect == "NoExecute" }
	all := &cl.Spec.WorkerNodeGroupConfigurations
	open := slices.ContainsFunc(*all, func(workers api.WorkerNodeGroupConfiguration) bool {
		return !slices.ContainsFunc(workers.Taints, repels)
	})
	if itself, _ := management(c, cl); itself && len(*all) > 0 && !open {
		c.Refuse(all, "must have a group without a NoSchedule or NoExecute taint, where the controllers of a cluster that manages itself can run")
	}
}
