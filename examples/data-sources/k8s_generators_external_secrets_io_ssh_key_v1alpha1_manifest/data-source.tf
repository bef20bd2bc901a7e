data "k8s_generators_external_secrets_io_ssh_key_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {}
}
