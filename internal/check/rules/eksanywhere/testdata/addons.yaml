objects:
  flux:
    apiVersion: anywhere.eks.amazonaws.com/v1alpha1
    kind: FluxConfig
    metadata: {name: fleet}
    spec:
      git: {repositoryUrl: "ssh://git@git.example.com/fleet.git"}
  gitops:
    apiVersion: anywhere.eks.amazonaws.com/v1alpha1
    kind: GitOpsConfig
    metadata: {name: fleet}
    spec:
      flux: {github: {owner: example, repository: fleet}}
  oidc:
    apiVersion: anywhere.eks.amazonaws.com/v1alpha1
    kind: OIDCConfig
    metadata: {name: sso}
    spec:
      clientId: shop
      issuerUrl: https://login.example.com
  iam:
    apiVersion: anywhere.eks.amazonaws.com/v1alpha1
    kind: AWSIamConfig
    metadata: {name: iam}
    spec:
      awsRegion: eu-north-1
      backendMode: [EKSConfigMap]

cases:
  - set: {flux.spec: null}
    errors: {flux.spec: is required}
  - set: {flux.spec.git: null, flux.spec.branch: main}
    errors: {flux.spec: must have git or github}
  - set: {flux.spec.github: {owner: a, repository: b}}
    errors: {flux.spec.github: together with git}
  - set: {flux.spec.git: {repositoryUrl: "git@git.example.com:fleet.git", sshKeyAlgorithm: dsa}}
    errors: {flux.spec.git.repositoryUrl: 'begins with ssh://', flux.spec.git.sshKeyAlgorithm: '"ecdsa"'}
  - set: {flux.spec: {github: {owner: "", repository: example/fleet}}}
    errors: {flux.spec.github.owner: must not be empty, flux.spec.github.repository: without the owner}
  - set: {flux.spec.branch: release/next-1}
  - set: {flux.spec.branch: release/1.2}
    errors: {flux.spec.branch: at most one}
  - set: {gitops.spec: {}}
    errors: {gitops.spec.flux.github: is required}
  - set: {gitops.spec.flux.github: {owner: "", repository: "a b", branch: a}}
    errors:
      gitops.spec.flux.github.owner: must not be empty
      gitops.spec.flux.github.repository: a name of letters
      gitops.spec.flux.github.branch: two or more
  - set: {oidc.spec: {issuerUrl: "http://login.example.com"}}
    errors: {oidc.spec.clientId: is required, oidc.spec.issuerUrl: 'begins with https://'}
  - set: {oidc.spec.requiredClaims: [{claim: a}, {claim: b}]}
    errors: {oidc.spec.requiredClaims: at most 1 item}
  - set: {iam.spec: {awsRegion: "", backendMode: []}}
    errors: {iam.spec.awsRegion: must not be empty, iam.spec.backendMode: at least 1 item}
  - set: {iam.spec.backendMode.1: MountedFile}
    errors: {iam.spec.backendMode.1: does not offer}
  - set: {iam.spec.mapRoles: [{roleARN: "", username: a}], iam.spec.mapUsers: [{userARN: a, username: ""}]}
    errors: {iam.spec.mapRoles.0.roleARN: must not be empty, iam.spec.mapUsers.0.username: must not be empty}
