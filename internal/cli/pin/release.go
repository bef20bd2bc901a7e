package pin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/kindform/terraform-provider-k8s/internal/kinds/release"
	"github.com/kindform/terraform-provider-k8s/internal/target"
)

func (r *reader) readRelease(ctx context.Context) error {
	info, err := r.discovery.ServerVersion()
	if err != nil {
		return fmt.Errorf("reading the cluster's version: %w", err)
	}
	// A server may emulate an earlier release. Some makers add to the minor, as in "31+".
	text := cmp.Or(info.EmulationMajor, info.Major) + "." + strings.TrimRight(cmp.Or(info.EmulationMinor, info.Minor), "+")
	if info.Minor == "" {
		text = info.GitVersion
	}
	r.Target.Release, err = target.ParseRelease(text)
	switch {
	case errors.Is(err, target.ErrOutOfRange):
		r.gap("the cluster runs Kubernetes %q, and this provider knows %s to %s, so objects are checked as %s would with its default gates",
			text, target.Oldest, target.Newest, r.Target.Release)
		return nil
	case err != nil:
		return fmt.Errorf("the cluster's version %w", err)
	}
	return r.readGates(ctx)
}

// gateMetric matches the one place where a server tells its gates.
var gateMetric = regexp.MustCompile(`(?m)^kubernetes_feature_enabled\{name="(\w+)".*\} ([01])$`)

func (r *reader) readGates(ctx context.Context) error {
	const consequence = "the feature gates are taken to be the release's defaults"
	metrics, err := r.discovery.RESTClient().Get().AbsPath("/metrics").SetHeader("Accept", "text/plain").DoRaw(ctx)
	if apierrors.IsForbidden(err) && len(r.oldTarget.FeatureGates) > 0 && r.oldTarget.Release == r.Target.Release {
		r.Target.FeatureGates = r.oldTarget.FeatureGates
		return r.excuse(err, "/metrics", keptAsBefore)
	} else if err != nil {
		return r.excuse(err, "/metrics", consequence)
	}
	matches := gateMetric.FindAllSubmatch(metrics, -1)
	if matches == nil {
		r.gap("/metrics lists no gates, so %s", consequence)
	}
	defaults := release.Defaults(r.Target.Release)
	r.Target.FeatureGates = map[string]bool{}
	for _, match := range matches {
		name, enabled := string(match[1]), match[2][0] == '1'
		if usual, known := defaults[name]; known && enabled != usual {
			r.Target.FeatureGates[name] = enabled
		}
	}
	return nil
}
