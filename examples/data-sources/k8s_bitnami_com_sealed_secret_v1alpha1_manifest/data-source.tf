data "k8s_bitnami_com_sealed_secret_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    encrypted_data = {
      someKey1 = "example"
    }
  }
}
