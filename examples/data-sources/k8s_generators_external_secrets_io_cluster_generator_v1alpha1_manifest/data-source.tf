data "k8s_generators_external_secrets_io_cluster_generator_v1alpha1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    kind = "ACRAccessToken"
    generator = {
      webhook_spec = {
        result = {}
        url    = "example"
      }
    }
  }
}
