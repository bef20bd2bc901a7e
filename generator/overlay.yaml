# What this project says about kinds, beyond their CRDs.

# Kinds that are made to hold credentials inline, by API group. Their outputs are
# sensitive, whether the kind is compiled in or supplied. A kind that normally
# refers to a Secret, and only also takes a credential inline, is not listed.
sensitive:
  "": [Secret]
  akash.network: [Manifest] # registry credentials and the workload's environment
  authentication.k8s.io: [TokenReview]
  generators.external-secrets.io: [ClusterGenerator, Fake, STSSessionToken] # secret data; an MFA code
  grafana.integreatly.org: [Grafana, GrafanaContactPoint, GrafanaDatasource] # admin password; receiver tokens; secureJsonData
  keda.sh: [ClusterTriggerAuthentication, TriggerAuthentication] # a Vault token
  metallb.io: [BGPPeer] # the session's password
