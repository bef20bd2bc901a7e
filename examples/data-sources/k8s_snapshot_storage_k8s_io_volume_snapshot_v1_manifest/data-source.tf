data "k8s_snapshot_storage_k8s_io_volume_snapshot_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    source = {}
  }
}
