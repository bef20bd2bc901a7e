package kubevirt

import (
	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/catalog/shared"
)

type (
	labelSelector = shared.LabelSelector_5ff4ee
	nodeTerm      = shared.NodeSelectorTerm_2f9c6a
	podAffinity   = shared.PodAffinity_345765
	podTerm       = shared.PodAffinityTerm_5a8fd9
)

func affinity(c *rules.Checker, spec *instance) {
	const mostWeight = 100
	nodes := spec.Affinity.NodeAffinity
	if required := nodes.RequiredDuringSchedulingIgnoredDuringExecution; c.Has(required) && c.Require(&required.NodeSelectorTerms) {
		for term := range rules.Each(required.NodeSelectorTerms) {
			nodeSelection(c, term)
		}
	}
	for preferred := range rules.Each(nodes.PreferredDuringSchedulingIgnoredDuringExecution) {
		rules.Between(c, &preferred.Weight, 1, mostWeight)
		nodeSelection(c, (*nodeTerm)(&preferred.Preference))
	}
	for _, pods := range []*podAffinity{spec.Affinity.PodAffinity, (*podAffinity)(spec.Affinity.PodAntiAffinity)} {
		for term := range rules.Each(pods.RequiredDuringSchedulingIgnoredDuringExecution) {
			podSelection(c, term)
		}
		for preferred := range rules.Each(pods.PreferredDuringSchedulingIgnoredDuringExecution) {
			rules.Between(c, &preferred.Weight, 1, mostWeight)
			podSelection(c, &preferred.PodAffinityTerm)
		}
	}
}

func nodeSelection(c *rules.Checker, term *nodeTerm) {
	for expression := range rules.Each(term.MatchExpressions) {
		c.LabelKey(&expression.Key)
		c.Expression(&expression.Operator, &expression.Values, "Gt", "Lt")
	}
	for field := range rules.Each(term.MatchFields) {
		c.Among(&field.Key, "metadata.name")
		c.Among(&field.Operator, "In", "NotIn")
		rules.RequireOne(c, &field.Values)
		for name := range rules.Each(field.Values) {
			domainName(c, name)
		}
	}
}

func podSelection(c *rules.Checker, term *podTerm) {
	selector(c, term.LabelSelector)
	selector(c, (*labelSelector)(term.NamespaceSelector))
	c.LabelKey(&term.TopologyKey)
	for namespace := range rules.Each(term.Namespaces) {
		labelName(c, namespace)
	}
}

func selector(c *rules.Checker, s *labelSelector) {
	c.Labels(&s.MatchLabels)
	for expression := range rules.Each(s.MatchExpressions) {
		c.LabelKey(&expression.Key)
		c.Expression(&expression.Operator, &expression.Values)
		for text := range rules.Each(expression.Values) {
			c.LabelValue(text)
		}
	}
}

func spreadAndTolerations(c *rules.Checker, spec *instance) {
	for spread := range rules.Each(spec.TopologySpreadConstraints) {
		rules.AtLeast(c, &spread.MaxSkew, 1)
		c.LabelKey(&spread.TopologyKey)
		c.Among(&spread.WhenUnsatisfiable, "DoNotSchedule", "ScheduleAnyway")
		c.Among(spread.NodeAffinityPolicy, "Honor", "Ignore")
		c.Among(spread.NodeTaintsPolicy, "Honor", "Ignore")
		selector(c, spread.LabelSelector)
	}
	for toleration := range rules.Each(spec.Tolerations) {
		optional(c, toleration.Effect, "NoSchedule", "PreferNoSchedule", "NoExecute")
		optional(c, toleration.Operator, "Equal", "Exists", "Gt", "Lt")
	}
}
