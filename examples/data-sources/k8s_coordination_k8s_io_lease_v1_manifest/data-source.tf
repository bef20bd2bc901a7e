data "k8s_coordination_k8s_io_lease_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    holder_identity        = "web"
    lease_duration_seconds = 15
  }
}
