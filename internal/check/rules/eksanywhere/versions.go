package eksanywhere

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/version"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
)

var (
	kubernetesVersion = syntax{`a minor version of Kubernetes from 1.18 on, in quotes, such as "1.33"`, rules.Matches(`^1\.(1[89]|[2-9]\d)$`)}
	semanticVersion   = syntax{"a semantic version, such as v0.23.1", func(text string) bool {
		parsed, err := version.ParseSemantic(text)
		return err == nil && text == strings.TrimSpace(text) && uint64(slices.Max(parsed.Components())) <= math.MaxInt64
	}}
)

// minor returns the minor number of a Kubernetes version that is known and has passed its check.
func minor(c *rules.Checker, text *string) (number int, known bool) {
	number, err := strconv.Atoi(strings.TrimPrefix(*text, "1."))
	return number, err == nil && c.Has(text)
}

func kubernetesVersions(c *rules.Checker, cl *cluster) {
	const skew = 2
	own := cl.Spec.KubernetesVersion
	kubernetesVersion.require(c, own)
	if *own == "1.20" && providerOf(c, cl) == tinkerbell {
		c.Refuse(own, "is a version that Tinkerbell does not run; use 1.21 or later")
	}
	newest, known := minor(c, own)
	for workers := range rules.Each(cl.Spec.WorkerNodeGroupConfigurations) {
		kubernetesVersion.check(c, workers.KubernetesVersion)
		if theirs, set := minor(c, workers.KubernetesVersion); known && set && (theirs > newest || theirs < newest-skew) {
			c.Refuse(workers.KubernetesVersion, "must be the cluster's %s, or at most two minor versions older", own)
		}
	}
}

func eksaVersion(c *rules.Checker, cl *cluster) {
	c.AtMostOne(cl.Spec.EksaVersion, cl.Spec.BundlesRef)
	semanticVersion.check(c, cl.Spec.EksaVersion)
}

// holdsVersion refuses the name of an image that lacks a Kubernetes version. Separators do not count.
func holdsVersion(c *rules.Checker, image, kubernetes *string) {
	bare := func(text string) string {
		return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("-._", r) }), "")
	}
	if !strings.Contains(bare(*image), bare(*kubernetes)) {
		c.Refuse(image, "must hold the Cluster's %s, in a form such as 1.33, 1-33 or 133", kubernetes)
	}
}
