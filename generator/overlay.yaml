# What this project says about kinds, beyond their CRDs.

# Kinds that are made to hold credentials inline, by API group. Their outputs are
# sensitive, whether the kind is compiled in or supplied. A kind that normally
# refers to a Secret, and only also takes a credential inline, is not listed.
sensitive:
  "": [Secret]
  akash.network: [Manifest] # registry credentials and the workload's environment
  authentication.k8s.io: [TokenReview]
  dex.coreos.com: [AuthCode, Connector, DeviceRequest, DeviceToken, OAuth2Client, OfflineSessions, Password, RefreshToken, SigningKey] # Dex's store of hashes, keys and tokens
  generators.external-secrets.io: [ClusterGenerator, Fake, STSSessionToken] # secret data; an MFA code
  grafana.integreatly.org: [Grafana, GrafanaContactPoint, GrafanaDatasource] # admin password; receiver tokens; secureJsonData
  k8s.keycloak.org: [KeycloakRealmImport] # users' passwords and clients' secrets
  keda.sh: [ClusterTriggerAuthentication, TriggerAuthentication] # a Vault token
  keycloak.org: [KeycloakClient, KeycloakRealm, KeycloakUser] # users' passwords and clients' secrets
  leaksignal.com: [ClusterLeaksignalIstio, LeaksignalIstio] # a required API key
  mariadb.persistentsys: [MariaDB] # required passwords
  metallb.io: [BGPPeer] # the session's password
  operator.aquasec.com: [AquaCsp, AquaEnforcer, AquaKubeEnforcer, AquaScanner, AquaServer] # passwords and tokens
  operator.victoriametrics.com: [VMUser] # a password or a bearer token
  secretgenerator.mittwald.de: [BasicAuth, SSHKeyPair, StringSecret] # the data of a Secret
