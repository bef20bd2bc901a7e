variable "password" {
  type      = string
  sensitive = true
}

data "k8s_secret_v1_manifest" "database" {
  metadata    = { name = "database", namespace = "shop" }
  type        = "kubernetes.io/basic-auth"
  string_data = { password = var.password }
}

data "k8s_service_v1_manifest" "web" {
  metadata = { name = "web", namespace = "shop" }
  spec     = { ports = [{ port = 80, target_port = 8080 }] }
}

data "k8s_cert_manager_io_certificate_v1_manifest" "web" {
  metadata = { name = "web", namespace = "shop" }
  spec     = { secret_name = "web-tls", dns_names = ["shop.example.com"], issuer_ref = { name = "ca" } }
}

data "k8s_example_com_widget_v1_manifest" "supplied" {
  metadata = { name = "supplied" }
  spec     = { size = "small", num_cp_us = 2 }
}

resource "terraform_data" "consumer" {
  triggers_replace = [
    data.k8s_secret_v1_manifest.database.yaml,
    data.k8s_service_v1_manifest.web.manifest,
    data.k8s_cert_manager_io_certificate_v1_manifest.web.yaml,
    data.k8s_example_com_widget_v1_manifest.supplied.yaml,
  ]
}

output "secret" {
  value     = data.k8s_secret_v1_manifest.database.manifest
  sensitive = true
}

output "certificate" {
  value = data.k8s_cert_manager_io_certificate_v1_manifest.web.yaml
}
