data "k8s_longhorn_io_snapshot_v1beta2_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    volume = "example"
  }
}
