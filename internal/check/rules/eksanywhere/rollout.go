package eksanywhere

import (
	"cmp"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
)

// The types of an upgrade rollout strategy.
const (
	rollingUpdate = "RollingUpdate"
	inPlace       = "InPlace"
)

func rolloutTypes(c *rules.Checker, cl *cluster) {
	p := providerOf(c, cl)
	for _, n := range kubernetesNodes(c, cl) {
		s := n.strategy
		if !c.Has(s.at) {
			continue
		}
		c.Require(s.sort)
		c.Among(s.sort, rollingUpdate, inPlace)
		if *s.sort != inPlace {
			if p == nutanix && c.Has(s.sort) {
				c.Warn(s.at, "is refused by eksctl anywhere on Nutanix")
			}
			continue
		}
		if c.Has(s.rollingUpdate) {
			c.Refuse(s.rollingUpdate, "must be left out where %s is InPlace", s.sort)
		}
		switch etcd := cl.Spec.ExternalEtcdConfiguration; {
		case p.isNot(tinkerbell, vSphere):
			c.Refuse(s.sort, `must be "RollingUpdate"; InPlace is only for Tinkerbell and vSphere`)
		case p == vSphere && n.role == controlPlaneRole && c.Has(etcd):
			c.Refuse(s.sort, `must be "RollingUpdate" where %s is set`, etcd)
		case p == vSphere:
			c.Warn(s.sort, "InPlace is refused on vSphere unless EKS Anywhere runs with VSPHERE_IN_PLACE_UPGRADE=true")
		}
	}
}

func rollingUpdates(c *rules.Checker, cl *cluster) {
	rules.Between(c, &cl.Spec.ControlPlaneConfiguration.UpgradeRolloutStrategy.RollingUpdate.MaxSurge, 0, 1)
	for _, workers := range cl.Spec.WorkerNodeGroupConfigurations {
		update := workers.UpgradeRolloutStrategy.RollingUpdate
		if *workers.UpgradeRolloutStrategy.Type != rollingUpdate || !c.Require(update) {
			continue
		}
		rules.AtLeast(c, &update.MaxSurge, 0)
		rules.AtLeast(c, &update.MaxUnavailable, 0)
		if update.MaxSurge == 0 && update.MaxUnavailable == 0 {
			c.Refuse(update, "must have %s or %s above 0", &update.MaxSurge, &update.MaxUnavailable)
		}
	}
}

func tinkerbellRollout(c *rules.Checker, cl *cluster) {
	if providerOf(c, cl) != tinkerbell {
		return
	}
	controlPlane := cl.Spec.ControlPlaneConfiguration.UpgradeRolloutStrategy.Type
	for _, workers := range cl.Spec.WorkerNodeGroupConfigurations {
		if own := workers.UpgradeRolloutStrategy.Type; cmp.Or(*own, rollingUpdate) != cmp.Or(*controlPlane, rollingUpdate) {
			c.Refuse(own, "must be the same as %s on Tinkerbell; left out, each is RollingUpdate", controlPlane)
		}
		if *controlPlane == inPlace && c.Has(workers.AutoscalingConfiguration) {
			c.Refuse(workers.AutoscalingConfiguration, "must be left out where %s is InPlace", controlPlane)
		}
	}
}
