# An Akash lease: the deployment of a web service, its host name and its leased IP.

terraform {
  required_providers {
    k8s = { source = "terraform.local/kindform/k8s" }
  }
}

locals {
  lease = {
    owner    = "akash1exampleowner"
    provider = "akash1exampleprovider"
    dseq     = 18204577 # a string in some kinds and an integer in others; each gets its own type
    gseq     = 1
    oseq     = 1
  }
  mebibyte = 1024 * 1024
}

data "k8s_akash_network_manifest_v2beta2_manifest" "shop" {
  metadata = { name = "shop", namespace = "lease" }
  spec = {
    lease_id = local.lease
    group = {
      name = "westcoast"
      services = [{
        name  = "web"
        image = "nginx:1.29"
        count = 2
        env   = ["LOG_LEVEL=info"]
        resources = {
          id      = 1
          cpu     = { units = 500 }
          memory  = { size = 512 * local.mebibyte }
          storage = [{ name = "default", size = 1024 * local.mebibyte }]
        }
        expose = [{
          port          = 80
          external_port = 80
          proto         = "TCP"
          global        = true
          hosts         = ["shop.example.com"]
        }]
      }]
    }
  }
}

data "k8s_akash_network_provider_host_v2beta2_manifest" "shop" {
  metadata = { name = "shop.example.com", namespace = "lease" }
  spec     = merge(local.lease, { hostname = "shop.example.com", service_name = "web", external_port = 80 })
}

data "k8s_akash_network_provider_leased_ip_v2beta2_manifest" "shop" {
  metadata = { name = "shop-80-tcp", namespace = "lease" }
  spec = {
    lease_id      = local.lease
    service_name  = "web"
    port          = 80
    external_port = 80
    protocol      = "TCP"
    sharing_key   = "shop"
  }
}

output "yaml" {
  sensitive = true # a Manifest may hold registry credentials
  value = join("---\n", [
    data.k8s_akash_network_manifest_v2beta2_manifest.shop.yaml,
    data.k8s_akash_network_provider_host_v2beta2_manifest.shop.yaml,
    data.k8s_akash_network_provider_leased_ip_v2beta2_manifest.shop.yaml,
  ])
}
