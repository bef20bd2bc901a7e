data "k8s_persistent_volume_claim_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    access_modes = ["ReadWriteOnce"]
    resources = {
      requests = {
        storage = "10Gi"
      }
    }
  }
}
