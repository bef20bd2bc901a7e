data "k8s_generators_external_secrets_io_grafana_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    auth = {}
    service_account = {
      name = "example"
      role = "example"
    }
    url = "example"
  }
}
