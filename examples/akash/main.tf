# An Akash lease: the deployment of a web service, its host name and its leased IP.

terraform {
  required_providers {
    k8s = { source = "terraform.local/kindform/k8s" }
  }
}

locals {
  lease = {
    owner    = "akash1v4uxzmtsd3jj6ar9deskuapd95kj6tfd97dauw"
    provider = "akash1v4uxzmtsd3jj6urjdamxjer9wgkj6tfd0zv5m4"
    dseq     = 18204577 # a string in some kinds and an integer in others; each gets its own type
    gseq     = 1
    oseq     = 1
  }
  # The provider finds the objects of a lease by these labels.
  labels = merge(
    { "akash.network" = "true" },
    { for field, value in local.lease : "akash.network/lease.id.${field}" => value },
  )
  mebibyte = 1024 * 1024
}

data "k8s_akash_network_manifest_v2beta2_manifest" "shop" {
  # The name is a digest of the lease. With another lease, a warning gives the new one.
  metadata = { name = "mr4joterrlian698njt1braf26tsuf319p4dur80bfuh2", namespace = "lease", labels = local.labels }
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

          ip                       = "shop"
          endpoint_sequence_number = 1
        }]
      }]
    }
  }
}

data "k8s_akash_network_provider_host_v2beta2_manifest" "shop" {
  metadata = { name = "shop.example.com", namespace = "lease", labels = local.labels }
  spec     = merge(local.lease, { hostname = "shop.example.com", service_name = "web", external_port = 80 })
}

data "k8s_akash_network_provider_leased_ip_v2beta2_manifest" "shop" {
  metadata = { name = "shop-tcp-80", namespace = "lease", labels = local.labels }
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
