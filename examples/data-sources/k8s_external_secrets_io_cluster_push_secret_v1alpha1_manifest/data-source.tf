data "k8s_external_secrets_io_cluster_push_secret_v1alpha1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    push_secret_spec = {
      secret_store_refs = [
        {},
      ]
      selector = {
        secret = {}
      }
    }
  }
}
