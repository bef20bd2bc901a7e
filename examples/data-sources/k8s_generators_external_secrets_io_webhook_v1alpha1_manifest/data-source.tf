data "k8s_generators_external_secrets_io_webhook_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    result = {}
    url    = "example"
  }
}
