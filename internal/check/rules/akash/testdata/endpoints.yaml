objects:
  host:
    apiVersion: akash.network/v2beta2
    kind: ProviderHost
    metadata:
      name: a.example.com
      labels: &labels
        akash.network: "true"
        akash.network/lease.id.owner: akash1v4uxzmtsd3jj6ar9deskuapd95kj6tfd97dauw
        akash.network/lease.id.provider: akash1v4uxzmtsd3jj6urjdamxjer9wgkj6tfd0zv5m4
        akash.network/lease.id.dseq: "7"
        akash.network/lease.id.gseq: "1"
        akash.network/lease.id.oseq: "1"
    spec: {owner: akash1v4uxzmtsd3jj6ar9deskuapd95kj6tfd97dauw, provider: akash1v4uxzmtsd3jj6urjdamxjer9wgkj6tfd0zv5m4, dseq: 7, gseq: 1, oseq: 1, hostname: a.example.com, service_name: web, external_port: 80}
  ip:
    apiVersion: akash.network/v2beta2
    kind: ProviderLeasedIP
    metadata: {name: shop-udp-53, labels: *labels}
    spec:
      lease_id: {owner: akash1v4uxzmtsd3jj6ar9deskuapd95kj6tfd97dauw, provider: akash1v4uxzmtsd3jj6urjdamxjer9wgkj6tfd0zv5m4, dseq: "7", gseq: 1, oseq: 1}
      service_name: dns
      port: 5353
      external_port: 53
      protocol: UDP
      sharing_key: shop
cases:
  - set: {host.spec: null}
    errors: {host.spec: is required}
  - set: {host.spec.owner: akash1example, host.spec.dseq: -1, host.spec.hostname: "*.example.com", host.spec.external_port: 0}
    errors: {host.spec.owner: bech32, host.spec.dseq: at least 1, host.spec.hostname: wildcard, host.spec.external_port: from 1}
  - set: {host.spec.provider: akash1v4uxzmtsd3jj6ar9deskuapd95kj6tfd97dauw}
    warnings: {host.spec.provider: same as owner, host.metadata.labels.akash.network/lease.id.provider: same as}
  - set: {host.metadata: {name: b, labels: {akash.network: "yes"}}}
    warnings: {host.metadata.name: spec.hostname, host.metadata.labels: lease.id.oseq, host.metadata.labels.akash.network: '"true"'}
  - set: {ip.spec.protocol: SCTP, ip.spec.port: 65536, ip.spec.service_name: null}
    errors: {ip.spec.protocol: TCP, ip.spec.port: "65535", ip.spec.service_name: is required}
  - set: {ip.spec.protocol: null}
    warnings: {ip.metadata.name: hyphens}
