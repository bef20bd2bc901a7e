package eksanywhere

import (
	"slices"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
)

func namespaceOf(object rules.Place) rules.Place {
	return entry(entry(object, "metadata"), "namespace")
}

// comparedAfterDefault lists the kinds for which a namespace that is left out equals "default".
// For the others, eksctl anywhere compares the namespaces before it fills that in.
var comparedAfterDefault = []string{nutanix.machineKind(), snowIPPool, tinkerbellTemplateConfig}

// resolve returns the object of a kind that a name refers to, or nil. It refuses a name
// that refers to nothing, and an object outside the namespace of the one that refers to it.
func resolve(c *rules.Checker, set *rules.Set, from rules.Place, kind string, name *string) rules.Place {
	if !given(c, name) {
		return nil
	}
	const sameNamespace = "must be the same as %s of the object that refers to this one"
	home := namespaceOf(from)
	namespace, _ := c.JSON(home).(string)
	if found := set.Find(group, kind, namespace, *name); found != nil {
		if c.Written(namespaceOf(found)) != c.Written(home) && !slices.Contains(comparedAfterDefault, kind) {
			c.Refuse(namespaceOf(found), sameNamespace+"; write it in both or in neither", home)
		}
		shadowed(c, set, found, kind, *name)
		return found
	}
	elsewhere, sure := set.Named(group, kind, *name)
	switch {
	case !sure:
	case len(elsewhere) == 0:
		c.Refuse(name, "names no "+kind+" of this bundle")
	case len(elsewhere) == 1:
		c.Refuse(namespaceOf(elsewhere[0]), sameNamespace, home)
		return elsewhere[0]
	case c.Known(home) && !slices.ContainsFunc(elsewhere, func(other rules.Place) bool { return !c.Known(namespaceOf(other)) }):
		c.Refuse(name, "names no "+kind+" of this bundle in this namespace")
	}
	return nil
}

// shadowed warns of a later object with the kind and name of one that is referred to.
// A set with several Clusters is no file for eksctl anywhere, and has its own warning.
func shadowed(c *rules.Checker, set *rules.Set, found rules.Place, kind, name string) {
	namesakes, sure := set.Named(group, kind, name)
	clusters, _ := set.All(group, "Cluster")
	last := namesakes[len(namesakes)-1]
	if at := namespaceOf(last); sure && len(clusters) == 1 && c.JSON(at) != c.JSON(namespaceOf(found)) {
		c.Warn(at, "is not that of the Cluster, yet eksctl anywhere takes the last object of a kind and name, whatever its namespace")
	}
}

func references(c *rules.Checker, cl *cluster, set *rules.Set) {
	follow := func(kind, name *string) {
		if c.Has(kind) {
			resolve(c, set, cl, *kind, name)
		}
	}
	follow(cl.Spec.DatacenterRef.Kind, cl.Spec.DatacenterRef.Name)
	follow(cl.Spec.GitOpsRef.Kind, cl.Spec.GitOpsRef.Name)
	for _, ref := range cl.Spec.IdentityProviderRefs {
		follow(ref.Kind, ref.Name)
	}
	p := providerOf(c, cl)
	for _, n := range nodesOf(c, cl) {
		if p.isNot(docker) {
			resolve(c, set, cl, p.machineKind(), n.ref.Name)
		} else if p == docker && isMachineKind(*n.ref.Kind) {
			// Docker uses no machine config, but eksctl anywhere looks for one that is named.
			follow(n.ref.Kind, n.ref.Name)
		}
	}
}

func oneCluster(c *rules.Checker, cl *cluster, set *rules.Set) {
	if all, _ := set.All(group, "Cluster"); all[0] != cl {
		c.Warn(cl, "is not the first Cluster of this bundle, and eksctl anywhere takes only one in a file")
	}
}

// besideCluster gives the rules on a set of each datacenter config, of which a file for eksctl anywhere has one.
func besideCluster[Config any]() []rules.SetRule[Config] {
	return []rules.SetRule[Config]{{
		Says: "A bundle without a Cluster draws a warning, since `eksctl anywhere` needs one in a file.",
		Check: func(c *rules.Checker, config *Config, set *rules.Set) {
			if all, sure := set.All(group, "Cluster"); sure && len(all) == 0 {
				c.Warn(config, "is in a bundle without a Cluster, and eksctl anywhere needs one in a file")
			}
		},
	}}
}

// datacenterOf returns the datacenter config of a cluster on a provider, or nil.
func datacenterOf[Config any](c *rules.Checker, cl *cluster, set *rules.Set, p provider) *Config {
	if providerOf(c, cl) != p {
		return nil
	}
	config, _ := resolve(c, set, cl, p.datacenterKind(), cl.Spec.DatacenterRef.Name).(*Config)
	return config
}

// machines is a group of nodes with its machine config.
type machines[Config any] struct {
	nodes
	config *Config
}

// machinesOf returns the groups of a cluster on a provider whose machine configs are found.
func machinesOf[Config any](c *rules.Checker, cl *cluster, set *rules.Set, p provider) (all []machines[Config]) {
	if providerOf(c, cl) != p {
		return nil
	}
	for _, n := range nodesOf(c, cl) {
		if config, found := resolve(c, set, cl, p.machineKind(), n.ref.Name).(*Config); found {
			all = append(all, machines[Config]{n, config})
		}
	}
	return all
}
