data "k8s_external_secrets_io_push_secret_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    secret_store_refs = [
      {},
    ]
    selector = {
      secret = {}
    }
  }
}
