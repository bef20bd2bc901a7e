// Package flux has rules of our own for what Flux's CRDs check in CEL on a create.
package flux

import (
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	api "github.com/kindform/terraform-provider-k8s/internal/kinds/catalog/flux"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/catalog/fluxsourcewatcher"
)

const (
	sourceGroup       = "source.toolkit.fluxcd.io"
	notificationGroup = "notification.toolkit.fluxcd.io"
	saysKubeConfig    = "`kubeConfig` has exactly one of `secretRef` and `configMapRef`."
)

// Kinds returns the definitions of the kinds whose CRDs have such rules.
func Kinds() []*rules.Definition {
	return []*rules.Definition{
		rules.InCEL("helm.toolkit.fluxcd.io", "HelmRelease", []rules.Rule[api.HelmReleaseV2]{
			{Says: "Exactly one of `chart` and `chartRef` is set.", Check: chart},
			{Says: "A strategy has `retryInterval` only if its name is RetryOnFailure.", Check: strategies},
			{Says: saysKubeConfig, Check: func(c *rules.Checker, release *api.HelmReleaseV2) { kubeConfig(c, release.Spec.KubeConfig) }},
		}),
		rules.InCEL("kustomize.toolkit.fluxcd.io", "Kustomization", []rules.Rule[api.KustomizationV1]{
			{Says: saysKubeConfig, Check: func(c *rules.Checker, k *api.KustomizationV1) { kubeConfig(c, k.Spec.KubeConfig) }},
		}),
		rules.InCEL("image.toolkit.fluxcd.io", "ImagePolicy", []rules.Rule[api.ImagePolicyV1]{
			{Says: "`interval` is set exactly if `digestReflectionPolicy` is Always.", Check: imagePolicy},
		}),
		rules.InCEL(notificationGroup, "Provider", []rules.Rule[api.ProviderV1beta3]{
			{Says: "`commitStatusExpr` is only for the types that set a commit's status.", Check: provider},
		}),
		rules.InCEL(notificationGroup, "Receiver", []rules.Rule[api.ReceiverV1]{
			{Says: "The type generic-oidc has `oidcProviders` and no `secretRef`. Every other type has `secretRef` and no `oidcProviders`.", Check: receiver},
		}),
		rules.InCEL(sourceGroup, "Bucket", []rules.Rule[api.BucketV1]{
			{Says: "`sts` has the provider aws, and then no Secrets, in an aws bucket, and ldap in a generic one. No other bucket has it.", Check: bucketSTS},
			{Says: "`serviceAccountName` excludes `secretRef` and the provider generic.", Check: bucketAccount},
		}),
		rules.InCEL(sourceGroup, "GitRepository", []rules.Rule[api.GitRepositoryV1]{
			{Says: "`serviceAccountName` is only for the providers aws and azure.", Check: gitRepository},
		}),
		rules.InCEL(sourceGroup, "HelmChart", []rules.Rule[api.HelmChartV1]{
			{Says: "`verify` is only for a chart from a HelmRepository.", Check: helmChart},
		}),
		rules.InCEL("source.extensions.fluxcd.io", "ArtifactGenerator", []rules.Rule[fluxsourcewatcher.ArtifactGeneratorV1beta1]{
			{Says: "Without `pathPattern`, the name of an artifact is a DNS name.", Check: artifactNames},
		}),
	}
}

func chart(c *rules.Checker, release *api.HelmReleaseV2) {
	if spec := release.Spec; c.Has(spec) {
		c.ExactlyOne(spec, spec.Chart, spec.ChartRef)
	}
}

func strategies(c *rules.Checker, release *api.HelmReleaseV2) {
	install, upgrade := release.Spec.Install.Strategy, release.Spec.Upgrade.Strategy
	c.OnlyWhere(install.RetryInterval, &install.Name, "RetryOnFailure")
	c.OnlyWhere(upgrade.RetryInterval, &upgrade.Name, "RetryOnFailure")
}

func kubeConfig(c *rules.Checker, config *api.KubeConfig) {
	if c.Has(config) {
		c.ExactlyOne(config, config.SecretRef, config.ConfigMapRef)
	}
}

func imagePolicy(c *rules.Checker, policy *api.ImagePolicyV1) {
	c.ExactlyWhere(policy.Spec.Interval, policy.Spec.DigestReflectionPolicy, "Always")
}

func provider(c *rules.Checker, p *api.ProviderV1beta3) {
	c.OnlyWhere(p.Spec.CommitStatusExpr, &p.Spec.Type, "azuredevops", "bitbucket", "bitbucketserver", "gitea", "github", "gitlab")
}

func receiver(c *rules.Checker, r *api.ReceiverV1) {
	const oidc = "generic-oidc"
	switch spec := r.Spec; {
	case spec.Type == oidc:
		if c.Empty(&spec.OidcProviders) {
			c.Refuse(&spec.OidcProviders, "must have at least 1 item where %s is "+oidc, &spec.Type)
		}
		if c.Has(spec.SecretRef) {
			c.Refuse(spec.SecretRef, "must be left out where %s is "+oidc, &spec.Type)
		}
	case c.Has(&spec.Type):
		if len(spec.OidcProviders) > 0 {
			c.OnlyWhere(&spec.OidcProviders, &spec.Type, oidc)
		}
		if c.Lacks(spec.SecretRef) {
			c.Refuse(spec.SecretRef, "is required, unless %s is "+oidc, &spec.Type)
		}
	}
}

func bucketSTS(c *rules.Checker, bucket *api.BucketV1) {
	spec, sts := bucket.Spec, bucket.Spec.Sts
	c.OnlyWhere(sts, spec.Provider, "aws", "generic")
	if want := map[string]string{"aws": "aws", "generic": "ldap"}[*spec.Provider]; want != "" && c.Has(sts) && sts.Provider != want {
		c.Refuse(&sts.Provider, "must be "+want+" for this bucket's %s", spec.Provider)
	}
	c.OnlyWhere(sts.SecretRef, &sts.Provider, "ldap")
	c.OnlyWhere(sts.CertSecretRef, &sts.Provider, "ldap")
}

func bucketAccount(c *rules.Checker, bucket *api.BucketV1) {
	c.OnlyWhere(bucket.Spec.ServiceAccountName, bucket.Spec.Provider, "aws", "azure", "gcp")
	c.AtMostOne(bucket.Spec.SecretRef, bucket.Spec.ServiceAccountName)
}

func gitRepository(c *rules.Checker, repository *api.GitRepositoryV1) {
	c.OnlyWhere(repository.Spec.ServiceAccountName, repository.Spec.Provider, "aws", "azure")
}

func helmChart(c *rules.Checker, chart *api.HelmChartV1) {
	c.OnlyWhere(chart.Spec.Verify, &chart.Spec.SourceRef.Kind, "HelmRepository")
}

func artifactNames(c *rules.Checker, generator *fluxsourcewatcher.ArtifactGeneratorV1beta1) {
	for artifact := range rules.Each(generator.Spec.Artifacts) {
		if c.Empty(generator.Spec.PathPattern) && len(validation.IsDNS1123Subdomain(artifact.Name)) > 0 {
			c.Refuse(&artifact.Name, "must be a DNS name in lower case, unless %s is set", generator.Spec.PathPattern)
		}
	}
}
