# Examples for the kinds of which one made up from the schema would say too little.
# The generator checks them and writes them as HCL.
---
apiVersion: akash.network/v2beta2
kind: Manifest
metadata:
  name: mr4joterrlian698njt1braf26tsuf319p4dur80bfuh2
  namespace: lease
  labels:
    akash.network/lease.id.owner: akash1v4uxzmtsd3jj6ar9deskuapd95kj6tfd97dauw
    akash.network/lease.id.dseq: "18204577"
spec:
  lease_id: {owner: akash1v4uxzmtsd3jj6ar9deskuapd95kj6tfd97dauw, provider: akash1v4uxzmtsd3jj6urjdamxjer9wgkj6tfd0zv5m4, dseq: "18204577", gseq: 1, oseq: 1}
  group:
    name: default
    services:
      - name: web
        image: nginx:1.29
        count: 1
        resources: {id: 1, cpu: {units: 500}, memory: {size: "536870912"}, storage: [{name: default, size: "1073741824"}]}
        expose: [{port: 80, proto: TCP, global: true}]
---
apiVersion: akash.network/v2beta2
kind: ProviderHost
metadata:
  name: shop.example.com
  namespace: lease
  labels:
    akash.network: "true"
    akash.network/lease.id.owner: akash1v4uxzmtsd3jj6ar9deskuapd95kj6tfd97dauw
    akash.network/lease.id.provider: akash1v4uxzmtsd3jj6urjdamxjer9wgkj6tfd0zv5m4
    akash.network/lease.id.dseq: "18204577"
    akash.network/lease.id.gseq: "1"
    akash.network/lease.id.oseq: "1"
spec:
  owner: akash1v4uxzmtsd3jj6ar9deskuapd95kj6tfd97dauw
  provider: akash1v4uxzmtsd3jj6urjdamxjer9wgkj6tfd0zv5m4
  dseq: 18204577
  gseq: 1
  oseq: 1
  hostname: shop.example.com
  service_name: web
  external_port: 80
---
apiVersion: akash.network/v2beta2
kind: ProviderLeasedIP
metadata:
  name: shop-tcp-80
  namespace: lease
  labels:
    akash.network: "true"
    akash.network/lease.id.owner: akash1v4uxzmtsd3jj6ar9deskuapd95kj6tfd97dauw
    akash.network/lease.id.dseq: "18204577"
    akash.network/lease.id.gseq: "1"
    akash.network/lease.id.oseq: "1"
spec:
  lease_id: {owner: akash1v4uxzmtsd3jj6ar9deskuapd95kj6tfd97dauw, provider: akash1v4uxzmtsd3jj6urjdamxjer9wgkj6tfd0zv5m4, dseq: "18204577", gseq: 1, oseq: 1}
  service_name: web
  port: 80
  external_port: 80
  protocol: TCP
  sharing_key: shop
