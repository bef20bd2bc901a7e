data "k8s_snapshot_storage_k8s_io_volume_snapshot_content_v1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    deletion_policy     = "Delete"
    driver              = "example"
    source              = {}
    volume_snapshot_ref = {}
  }
}
