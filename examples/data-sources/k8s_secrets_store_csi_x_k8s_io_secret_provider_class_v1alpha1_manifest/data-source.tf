data "k8s_secrets_store_csi_x_k8s_io_secret_provider_class_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {}
}
