data "k8s_generators_external_secrets_io_uuid_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {}
}
