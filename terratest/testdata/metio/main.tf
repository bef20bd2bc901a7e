# Written as for metio/k8s. Only the provider's source, in versions.tf, has changed.
provider "k8s" {}

data "k8s_service_v1_manifest" "web" {
  metadata = {
    name        = "web"
    namespace   = "shop"
    annotations = null
  }
  spec = {
    cluster_ip   = "None"
    cluster_i_ps = ["None"]
    ports = [
      { name = "a", port = "80", target_port = 8080 },
      { name = "b", port = 81, target_port = "http" },
    ]
    publish_not_ready_addresses = "true"
  }
}

data "k8s_storage_k8s_io_storage_class_v1_manifest" "fast" {
  metadata        = { name = "fast" }
  k8s_provisioner = "csi.example.com"
  parameters      = { iops = 3000 }
}

resource "terraform_data" "consumer" {
  input = data.k8s_storage_k8s_io_storage_class_v1_manifest.fast.yaml
}

output "service" {
  value = data.k8s_service_v1_manifest.web.yaml
}

output "name" {
  value = data.k8s_service_v1_manifest.web.metadata.name
}
