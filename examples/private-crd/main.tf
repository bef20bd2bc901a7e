# A kind of your own. Its CRD is in k8s-schemas/, and nothing needs building.

terraform {
  required_providers {
    k8s = { source = "terraform.local/kindform/k8s" }
  }
}

data "k8s_platform_example_com_database_v1_manifest" "orders" {
  metadata = { name = "orders", namespace = "shop" }
  spec = {
    engine            = "postgres"
    storage_gib       = 50
    replicas          = 3
    high_availability = true
  }
}

output "yaml" {
  value = data.k8s_platform_example_com_database_v1_manifest.orders.yaml
}
