data "k8s_generators_external_secrets_io_acr_access_token_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    auth     = {}
    registry = "example"
  }
}
