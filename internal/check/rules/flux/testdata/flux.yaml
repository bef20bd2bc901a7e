objects:
  release: {apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: a}, spec: {interval: 1m, chartRef: {kind: OCIRepository, name: a}}}
  apps:
    {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: a},
     spec: {interval: 1m, prune: true, sourceRef: {kind: GitRepository, name: a}, kubeConfig: {secretRef: {name: a}}}}
  policy: {apiVersion: image.toolkit.fluxcd.io/v1, kind: ImagePolicy, metadata: {name: a}, spec: {imageRepositoryRef: {name: a}, policy: {}}}
  provider: {apiVersion: notification.toolkit.fluxcd.io/v1beta3, kind: Provider, metadata: {name: a}, spec: {type: github, commitStatusExpr: a}}
  receiver: {apiVersion: notification.toolkit.fluxcd.io/v1, kind: Receiver, metadata: {name: a}, spec: {type: github, resources: [], secretRef: {name: a}}}
  bucket:
    {apiVersion: source.toolkit.fluxcd.io/v1, kind: Bucket, metadata: {name: a},
     spec: {bucketName: a, endpoint: a, interval: 1m, sts: {provider: ldap, endpoint: "https://a", secretRef: {name: a}}}}
  git: {apiVersion: source.toolkit.fluxcd.io/v1, kind: GitRepository, metadata: {name: a}, spec: {url: "https://a", interval: 1m}}
  chart: {apiVersion: source.toolkit.fluxcd.io/v1, kind: HelmChart, metadata: {name: a}, spec: {chart: a, interval: 1m, sourceRef: {kind: HelmRepository, name: a}, verify: {}}}
  generator:
    {apiVersion: source.extensions.fluxcd.io/v1beta1, kind: ArtifactGenerator, metadata: {name: a},
     spec: {sources: [{alias: a, kind: GitRepository, name: a}], artifacts: [{name: a, copy: [{from: "@a/b", to: "@artifact/"}]}]}}
cases:
  - set: {generator.spec.artifacts.0.name: "{app}"}
    errors: {generator.spec.artifacts.0.name: unless pathPattern}
  - set: {release.spec.chartRef: null}
    errors: {release.spec: chart or chartRef}
  - set: {release.spec.chart: {spec: {chart: a, sourceRef: {kind: HelmRepository, name: a}}}}
    errors: {release.spec.chartRef: together with chart}
  - set: {release.spec.install.strategy: {name: RemediateOnFailure, retryInterval: 1m}, release.spec.upgrade.strategy: {name: RetryOnFailure, retryInterval: 1m}}
    errors: {release.spec.install.strategy.retryInterval: RetryOnFailure}
  - set: {release.spec.kubeConfig: {}, apps.spec.kubeConfig.configMapRef: {name: a}}
    errors: {release.spec.kubeConfig: secretRef or configMapRef, apps.spec.kubeConfig.configMapRef: together with secretRef}
  - set: {policy.spec.interval: 1m}
    errors: {policy.spec.interval: left out unless digestReflectionPolicy}
  - set: {policy.spec.digestReflectionPolicy: Always}
    errors: {policy.spec.interval: is required}
  - set: {provider.spec.type: slack}
    errors: {provider.spec.commitStatusExpr: gitlab}
  - set: {receiver.spec.secretRef: null}
    errors: {receiver.spec.secretRef: is required}
  - set: {receiver.spec.type: generic-oidc}
    errors: {receiver.spec.secretRef: left out, receiver.spec.oidcProviders: at least 1}
  - set: {bucket.spec.provider: gcp}
    errors: {bucket.spec.sts: left out unless provider}
  - set: {bucket.spec.provider: aws}
    errors: {bucket.spec.sts.provider: must be aws}
  - set: {bucket.spec.provider: aws, bucket.spec.sts.provider: aws}
    errors: {bucket.spec.sts.secretRef: ldap}
  - set: {bucket.spec.serviceAccountName: a, git.spec.serviceAccountName: a}
    errors: {bucket.spec.serviceAccountName: gcp, git.spec.serviceAccountName: azure}
  - set: {bucket.spec.sts: null, bucket.spec.provider: gcp, bucket.spec.serviceAccountName: a, bucket.spec.secretRef: {name: a}}
    errors: {bucket.spec.serviceAccountName: together with secretRef}
  - set: {chart.spec.sourceRef.kind: GitRepository}
    errors: {chart.spec.verify: HelmRepository}
