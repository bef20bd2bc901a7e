package eksanywhere

import (
	"net/url"

	"github.com/kindform/terraform-provider-k8s/internal/check/rules"
	api "github.com/kindform/terraform-provider-k8s/internal/kinds/catalog/eksanywhere"
)

const (
	fluxConfig   = "FluxConfig"
	gitOpsConfig = "GitOpsConfig"

	gitHubRule = "GitHub has an `owner`, and a `repository` of letters, digits, `.`, `-` and `_`."
	branchRule = "`branch` has letters, digits, `_`, `+`, `,` and `-`, with at most one `.` or `/`, and no `-` before that."
)

var (
	repositoryName = syntax{"a name of letters, digits, '.', '-' and '_', without the owner", rules.Matches(`^[\w.-]+$`)}
	branchName     = syntax{
		"a branch of two or more letters, digits, '_', '+', ',' and '-', with at most one '.' or '/', and no '-' at the start or before that",
		rules.Matches(`^[\w+,]+\.?/?[\w+,-]+$`),
	}
)

func gitHub(c *rules.Checker, owner, repository *string) {
	c.Require(owner)
	repositoryName.require(c, repository)
}

func fluxKind() rules.Kind[api.FluxConfigV1alpha1] {
	type config = api.FluxConfigV1alpha1
	return rules.Kind[config]{
		Group: group, Kind: fluxConfig,
		Defaults:     map[string]any{"spec.systemNamespace": "flux-system"},
		Descriptions: fluxFields(),
		Rules: []rules.Rule[config]{
			{Says: "There is exactly one of `git` and `github`.", Check: func(c *rules.Checker, flux *config) {
				if spec := flux.Spec; c.Require(spec) {
					c.ExactlyOne(spec, spec.Git, spec.Github)
				}
			}},
			{Says: "`git` has an `ssh://` URL, and its `sshKeyAlgorithm` is `ecdsa`, `ed25519` or `rsa`.", Check: func(c *rules.Checker, flux *config) {
				if git := flux.Spec.Git; c.Has(git) {
					urlWithScheme("ssh", url.Parse).require(c, &git.RepositoryURL)
					c.Among(git.SSHKeyAlgorithm, "", "ecdsa", "ed25519", "rsa")
				}
			}},
			{Says: gitHubRule, Check: func(c *rules.Checker, flux *config) {
				if hub := flux.Spec.Github; c.Has(hub) {
					gitHub(c, &hub.Owner, &hub.Repository)
				}
			}},
			{Says: branchRule, Check: func(c *rules.Checker, flux *config) { branchName.optional(c, flux.Spec.Branch) }},
		},
	}
}

func gitOpsKind() rules.Kind[api.GitOpsConfigV1alpha1] {
	type config = api.GitOpsConfigV1alpha1
	return rules.Kind[config]{
		Group: group, Kind: gitOpsConfig,
		Defaults:     map[string]any{"spec.flux.github.fluxSystemNamespace": "flux-system"},
		Descriptions: gitOpsFields(),
		Rules: []rules.Rule[config]{
			{Says: gitHubRule, Check: func(c *rules.Checker, gitOps *config) {
				if hub := gitOps.Spec.Flux.Github; c.Require(hub) {
					gitHub(c, &hub.Owner, &hub.Repository)
				}
			}},
			{Says: branchRule, Check: func(c *rules.Checker, gitOps *config) { branchName.optional(c, gitOps.Spec.Flux.Github.Branch) }},
		},
	}
}
