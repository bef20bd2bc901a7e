package eksanywhere

import (
	"strings"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	api "github.com/kindform/terraform-provider-k8s/internal/kinds/catalog/eksanywhere"
)

type (
	tinkerbellDatacenter = api.TinkerbellDatacenterConfigV1alpha1
	tinkerbellMachine    = api.TinkerbellMachineConfigV1alpha1
)

const tinkerbellTemplateConfig = "TinkerbellTemplateConfig"

func tinkerbellDatacenterKind() rules.Kind[tinkerbellDatacenter] {
	return rules.Kind[tinkerbellDatacenter]{
		Group: group, Kind: tinkerbell.datacenterKind(),
		Descriptions: tinkerbellDatacenterFields(),
		SetRules:     besideCluster[tinkerbellDatacenter](),
		Rules: []rules.Rule[tinkerbellDatacenter]{
			{Says: "`tinkerbellIP` is an IP address, and `osImageURL` and `hookImagesURLPath` are URLs.", Check: tinkerbellAddresses},
			{Says: "`hookIsoURL` is a URL that ends in `.iso`, and needs `isoBoot`.", Check: hookISO},
		},
	}
}

func tinkerbellAddresses(c *rules.Checker, config *tinkerbellDatacenter) {
	if spec := config.Spec; c.Require(spec) {
		ipAddress.require(c, &spec.TinkerbellIP)
		fullURL.optional(c, spec.OSImageURL)
		fullURL.optional(c, spec.HookImagesURLPath)
	}
}

func hookISO(c *rules.Checker, config *tinkerbellDatacenter) {
	iso, boots := config.Spec.HookIsoURL, config.Spec.IsoBoot
	fullURL.optional(c, iso)
	syntax{"a URL that ends in .iso", func(text string) bool { return strings.HasSuffix(text, ".iso") }}.optional(c, iso)
	if given(c, iso) && !*boots {
		c.Refuse(iso, "must be left out unless %s is true", boots)
	}
}

func tinkerbellTemplateKind() rules.Kind[api.TinkerbellTemplateConfigV1alpha1] {
	return rules.Kind[api.TinkerbellTemplateConfigV1alpha1]{
		Group: group, Kind: tinkerbellTemplateConfig,
		Defaults:     map[string]any{"spec.template.id": "", "spec.template.version": "", "spec.template.tasks.actions.timeout": 0},
		Descriptions: tinkerbellTemplateFields(),
		Rules: []rules.Rule[api.TinkerbellTemplateConfigV1alpha1]{
			{Says: "The template has a name and tasks. Tasks differ in name, as do the actions of a task, and each action has an image.", Check: workflow},
		},
	}
}

// workflow has the rules of Tinkerbell itself, which gets the template by both routes.
func workflow(c *rules.Checker, config *api.TinkerbellTemplateConfigV1alpha1) {
	template := &config.Spec.Template
	if !c.Has(template) {
		return
	}
	c.Require(&template.Name, &template.Tasks)
	for task := range rules.Each(template.Tasks) {
		c.Require(&task.Name)
		for action := range rules.Each(task.Actions) {
			c.Require(&action.Name, &action.Image)
		}
		rules.Unique(c, task.Actions, func(action *api.Action) *string { return &action.Name })
	}
	rules.Unique(c, template.Tasks, func(task *api.Task) *string { return &task.Name })
}

func tinkerbellMachineKind() rules.Kind[tinkerbellMachine] {
	return rules.Kind[tinkerbellMachine]{
		Group: group, Kind: tinkerbell.machineKind(),
		Defaults: userDefaults("", map[string]any{
			"spec.hardwareAffinity.required.labelSelector":                       map[string]any{},
			"spec.hardwareAffinity.preferred.hardwareAffinityTerm":               map[string]any{},
			"spec.hardwareAffinity.preferred.hardwareAffinityTerm.labelSelector": map[string]any{},
		}),
		Descriptions: tinkerbellMachineFields(),
		Rules: []rules.Rule[tinkerbellMachine]{
			{Says: "`osFamily` is `ubuntu`, `redhat` or `bottlerocket`, and `osImageURL` is a URL.", Check: tinkerbellImage},
			{Says: "There is either a `hardwareSelector` with one label, or a `hardwareAffinity` with a `required` term.", Check: hardwareChoice},
			{Says: "A match expression has `values` for the operators `In` and `NotIn`, and none for `Exists` and `DoesNotExist`.", Check: hardwareExpressions},
			{Says: "There is a user. A first user without a valid SSH key draws a warning.", Check: tinkerbellUsers},
			{Says: hostOSRule, Check: func(c *rules.Checker, m *tinkerbellMachine) {
				hostOS(c, m.Spec.HostOSConfiguration, known(c, &m.Spec.OSFamily))
			}},
		},
		SetRules: []rules.SetRule[tinkerbellMachine]{{
			Says: "`templateRef` names a TinkerbellTemplateConfig of the bundle, in the same namespace.",
			Check: func(c *rules.Checker, m *tinkerbellMachine, set *rules.Set) {
				resolve(c, set, m, tinkerbellTemplateConfig, m.Spec.TemplateRef.Name)
			},
		}},
	}
}

func tinkerbellImage(c *rules.Checker, m *tinkerbellMachine) {
	if spec := m.Spec; c.Require(spec) {
		c.Among(&spec.OSFamily, ubuntu, redHat, bottlerocket)
		fullURL.optional(c, spec.OSImageURL)
	}
}

func hardwareChoice(c *rules.Checker, m *tinkerbellMachine) {
	selector, affinity := &m.Spec.HardwareSelector, m.Spec.HardwareAffinity
	labels := 0
	for key := range *selector {
		if c.Has(entry(selector, key)) {
			labels++
		}
	}
	switch {
	case labels > 0 && c.Has(affinity):
		c.AtMostOne(selector, affinity)
	case labels > 1:
		c.Refuse(selector, "must have exactly 1 label; use %s to match several", affinity)
	case c.Has(affinity):
		c.Require(&affinity.Required)
	case c.Empty(selector):
		c.Refuse(selector, "must have 1 label, unless %s is set", affinity)
	}
}

func hardwareExpressions(c *rules.Checker, m *tinkerbellMachine) {
	var lists [][]api.MatchExpression
	for _, term := range m.Spec.HardwareAffinity.Required {
		lists = append(lists, term.LabelSelector.MatchExpressions)
	}
	for _, term := range m.Spec.HardwareAffinity.Preferred {
		lists = append(lists, term.HardwareAffinityTerm.LabelSelector.MatchExpressions)
	}
	for _, list := range lists {
		for expression := range rules.Each(list) {
			c.Expression(&expression.Operator, &expression.Values)
		}
	}
}

func tinkerbellUsers(c *rules.Checker, m *tinkerbellMachine) {
	if c.Require(&m.Spec.Users) {
		generatedKey(c, &m.Spec.Users)
	}
}

func tinkerbellNetwork(c *rules.Checker, cl *cluster, set *rules.Set) {
	datacenter := datacenterOf[tinkerbellDatacenter](c, cl, set, tinkerbell)
	if datacenter == nil {
		return
	}
	if host := &cl.Spec.ControlPlaneConfiguration.Endpoint.Host; *host == datacenter.Spec.TinkerbellIP {
		c.Refuse(host, "must differ from %s of the datacenter config", &datacenter.Spec.TinkerbellIP)
	}
	if hook := datacenter.Spec.HookImagesURLPath; c.Has(cl.Spec.ProxyConfiguration) && c.Empty(hook) {
		c.Refuse(hook, "is required where the Cluster has %s, and must be reachable without the proxy", cl.Spec.ProxyConfiguration)
	}
}

func tinkerbellImages(c *rules.Checker, cl *cluster, set *rules.Set) {
	datacenter := datacenterOf[tinkerbellDatacenter](c, cl, set, tinkerbell)
	if datacenter == nil {
		return
	}
	shared := datacenter.Spec.OSImageURL
	for _, m := range machinesOf[tinkerbellMachine](c, cl, set, tinkerbell) {
		switch own, family := m.config.Spec.OSImageURL, &m.config.Spec.OSFamily; {
		case given(c, shared) && given(c, own):
			c.Refuse(own, "must be left out where the datacenter config has %s", shared)
		case given(c, shared):
			holdsVersion(c, shared, m.version)
		case given(c, own):
			holdsVersion(c, own, m.version)
		case *family != bottlerocket:
			c.Refuse(own, "is required unless the datacenter config has %s, or %s is bottlerocket", shared, family)
		}
	}
}

func tinkerbellBottlerocket(c *rules.Checker, cl *cluster, set *rules.Set) {
	const newest = 28
	for _, m := range machinesOf[tinkerbellMachine](c, cl, set, tinkerbell) {
		family := &m.config.Spec.OSFamily
		if *family != bottlerocket || m.role == etcdRole {
			continue
		}
		if *m.strategy.sort == inPlace {
			c.Refuse(m.strategy.sort, `must be "RollingUpdate" where %s of the machine config is bottlerocket`, family)
		}
		if number, _ := minor(c, m.version); number > newest {
			c.Refuse(family, `must be "ubuntu" or "redhat" where the Cluster's %s is 1.29 or later`, m.version)
		}
	}
}
