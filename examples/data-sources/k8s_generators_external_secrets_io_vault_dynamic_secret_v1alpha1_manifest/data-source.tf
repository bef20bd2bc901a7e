data "k8s_generators_external_secrets_io_vault_dynamic_secret_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    path = "example"
    provider = {
      server = "example"
    }
  }
}
