package eksanywhere

import (
	"net/url"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	api "github.com/kindform/terraform-provider-k8s/internal/kinds/catalog/eksanywhere"
)

const (
	oidcConfig   = "OIDCConfig"
	awsIAMConfig = "AWSIamConfig"
)

func oidcKind() rules.Kind[api.OIDCConfigV1alpha1] {
	return rules.Kind[api.OIDCConfigV1alpha1]{
		Group: group, Kind: oidcConfig,
		Descriptions: oidcFields(),
		Rules: []rules.Rule[api.OIDCConfigV1alpha1]{
			{Says: "There are a `clientId` and an `https://` `issuerUrl`, and at most one of `requiredClaims`.", Check: oidcIssuer},
		},
	}
}

func oidcIssuer(c *rules.Checker, config *api.OIDCConfigV1alpha1) {
	spec := config.Spec
	if !c.Require(spec) {
		return
	}
	c.Require(spec.ClientID)
	urlWithScheme("https", url.ParseRequestURI).require(c, spec.IssuerURL)
	if len(spec.RequiredClaims) > 1 {
		c.Refuse(&spec.RequiredClaims, "must have at most 1 item")
	}
}

func awsIAMKind() rules.Kind[api.AWSIamConfigV1alpha1] {
	return rules.Kind[api.AWSIamConfigV1alpha1]{
		Group: group, Kind: awsIAMConfig,
		Descriptions: awsIAMFields(),
		Rules: []rules.Rule[api.AWSIamConfigV1alpha1]{
			{Says: "There are an `awsRegion` and a `backendMode`, which is not `MountedFile`.", Check: iamBackends},
			{Says: "Each of `mapRoles` and `mapUsers` has an ARN and a `username`.", Check: iamMappings},
		},
	}
}

func iamBackends(c *rules.Checker, config *api.AWSIamConfigV1alpha1) {
	if spec := config.Spec; c.Require(spec) {
		c.Require(&spec.AWSRegion, &spec.BackendMode)
	}
	for mode := range rules.Each(config.Spec.BackendMode) {
		if *mode == "MountedFile" {
			c.Refuse(mode, `is a backend that EKS Anywhere does not offer; use "EKSConfigMap" or "CRD"`)
		}
	}
}

func iamMappings(c *rules.Checker, config *api.AWSIamConfigV1alpha1) {
	for role := range rules.Each(config.Spec.MapRoles) {
		c.Require(&role.RoleARN, &role.Username)
	}
	for user := range rules.Each(config.Spec.MapUsers) {
		c.Require(&user.UserARN, &user.Username)
	}
}
