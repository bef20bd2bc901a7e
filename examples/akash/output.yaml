apiVersion: akash.network/v2beta2
kind: Manifest
metadata:
  labels:
    akash.network: "true"
    akash.network/lease.id.dseq: "18204577"
    akash.network/lease.id.gseq: "1"
    akash.network/lease.id.oseq: "1"
    akash.network/lease.id.owner: akash1v4uxzmtsd3jj6ar9deskuapd95kj6tfd97dauw
    akash.network/lease.id.provider: akash1v4uxzmtsd3jj6urjdamxjer9wgkj6tfd0zv5m4
  name: mr4joterrlian698njt1braf26tsuf319p4dur80bfuh2
  namespace: lease
spec:
  group:
    name: westcoast
    services:
    - count: 2
      env:
      - LOG_LEVEL=info
      expose:
      - endpoint_sequence_number: 1
        external_port: 80
        global: true
        hosts:
        - shop.example.com
        ip: shop
        port: 80
        proto: TCP
      image: nginx:1.29
      name: web
      resources:
        cpu:
          units: 500
        id: 1
        memory:
          size: "536870912"
        storage:
        - name: default
          size: "1073741824"
  lease_id:
    dseq: "18204577"
    gseq: 1
    oseq: 1
    owner: akash1v4uxzmtsd3jj6ar9deskuapd95kj6tfd97dauw
    provider: akash1v4uxzmtsd3jj6urjdamxjer9wgkj6tfd0zv5m4
---
apiVersion: akash.network/v2beta2
kind: ProviderHost
metadata:
  labels:
    akash.network: "true"
    akash.network/lease.id.dseq: "18204577"
    akash.network/lease.id.gseq: "1"
    akash.network/lease.id.oseq: "1"
    akash.network/lease.id.owner: akash1v4uxzmtsd3jj6ar9deskuapd95kj6tfd97dauw
    akash.network/lease.id.provider: akash1v4uxzmtsd3jj6urjdamxjer9wgkj6tfd0zv5m4
  name: shop.example.com
  namespace: lease
spec:
  dseq: 18204577
  external_port: 80
  gseq: 1
  hostname: shop.example.com
  oseq: 1
  owner: akash1v4uxzmtsd3jj6ar9deskuapd95kj6tfd97dauw
  provider: akash1v4uxzmtsd3jj6urjdamxjer9wgkj6tfd0zv5m4
  service_name: web
---
apiVersion: akash.network/v2beta2
kind: ProviderLeasedIP
metadata:
  labels:
    akash.network: "true"
    akash.network/lease.id.dseq: "18204577"
    akash.network/lease.id.gseq: "1"
    akash.network/lease.id.oseq: "1"
    akash.network/lease.id.owner: akash1v4uxzmtsd3jj6ar9deskuapd95kj6tfd97dauw
    akash.network/lease.id.provider: akash1v4uxzmtsd3jj6urjdamxjer9wgkj6tfd0zv5m4
  name: shop-tcp-80
  namespace: lease
spec:
  external_port: 80
  lease_id:
    dseq: "18204577"
    gseq: 1
    oseq: 1
    owner: akash1v4uxzmtsd3jj6ar9deskuapd95kj6tfd97dauw
    provider: akash1v4uxzmtsd3jj6urjdamxjer9wgkj6tfd0zv5m4
  port: 80
  protocol: TCP
  service_name: web
  sharing_key: shop
