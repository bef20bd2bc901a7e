apiVersion: akash.network/v2beta2
kind: Manifest
metadata:
  name: shop
  namespace: lease
spec:
  group:
    name: westcoast
    services:
    - count: 2
      env:
      - LOG_LEVEL=info
      expose:
      - external_port: 80
        global: true
        hosts:
        - shop.example.com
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
    owner: akash1exampleowner
    provider: akash1exampleprovider
---
apiVersion: akash.network/v2beta2
kind: ProviderHost
metadata:
  name: shop.example.com
  namespace: lease
spec:
  dseq: 18204577
  external_port: 80
  gseq: 1
  hostname: shop.example.com
  oseq: 1
  owner: akash1exampleowner
  provider: akash1exampleprovider
  service_name: web
---
apiVersion: akash.network/v2beta2
kind: ProviderLeasedIP
metadata:
  name: shop-80-tcp
  namespace: lease
spec:
  external_port: 80
  lease_id:
    dseq: "18204577"
    gseq: 1
    oseq: 1
    owner: akash1exampleowner
    provider: akash1exampleprovider
  port: 80
  protocol: TCP
  service_name: web
  sharing_key: shop
