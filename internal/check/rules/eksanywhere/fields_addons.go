package eksanywhere

const (
	branchField     = "The branch that Flux follows."
	configPathField = "The folder of the repository that holds the clusters' configs. It defaults to clusters/NAME, after the management cluster."
	namespaceField  = "The namespace in which Flux runs."
)

func gitHubFields() fields {
	return fields{
		"owner":      "The user or organisation that owns the repository.",
		"repository": "The repository's name, without its owner.",
		"personal":   "Whether the owner is a user, and not an organisation.",
	}
}

func fluxFields() fields {
	return object("spec", "The repository from which Flux manages a cluster. It is on GitHub or on any Git server, not both.",
		fields{"branch": branchField, "clusterConfigPath": configPathField, "systemNamespace": namespaceField},
		object("github", "A repository on GitHub, reached with a token.", gitHubFields()),
		object("git", "A repository on any server, reached over SSH.", fields{
			"repositoryUrl":   "Its URL, as ssh://git@host/path.git.",
			"sshKeyAlgorithm": "The type of the SSH key: ecdsa, which is the default, ed25519 or rsa.",
		}),
	)
}

func gitOpsFields() fields {
	return object("spec", "The older form of a FluxConfig, for GitHub only.",
		fields{"flux": "The settings of Flux."},
		object("flux.github", "The repository. Required.", gitHubFields(),
			fields{"branch": branchField, "clusterConfigPath": configPathField, "fluxSystemNamespace": namespaceField}),
	)
}

func oidcFields() fields {
	return object("spec", "An OpenID Connect provider whose tokens the API server accepts.", fields{
		"issuerUrl":            "The provider's https:// URL. Required.",
		"clientId":             "The client ID for which tokens are issued. Required.",
		"usernameClaim":        "The claim that holds the user's name, such as email.",
		"usernamePrefix":       "Text to put before each user's name.",
		"groupsClaim":          "The claim that holds the user's groups.",
		"groupsPrefix":         "Text to put before each group's name.",
		"requiredClaims":       "At most one claim that every token has to hold.",
		"requiredClaims.claim": "The claim's name.",
		"requiredClaims.value": "The value that it has to have.",
	})
}

func awsIAMFields() fields {
	identity := fields{"username": "The name that it has in Kubernetes.", "groups": "Its groups in Kubernetes."}
	return object("spec", "Lets AWS IAM identities sign in to the API server.",
		fields{
			"awsRegion":   "The AWS region whose token service is asked, such as eu-west-1.",
			"partition":   "The AWS partition, such as aws, aws-cn or aws-us-gov.",
			"backendMode": "Where identities are mapped, in order: EKSConfigMap or CRD.",
		},
		object("mapRoles", "IAM roles that may sign in, for EKSConfigMap.", identity, fields{"roleARN": "The role's ARN."}),
		object("mapUsers", "IAM users that may sign in, for EKSConfigMap.", identity, fields{"userARN": "The user's ARN."}),
	)
}
