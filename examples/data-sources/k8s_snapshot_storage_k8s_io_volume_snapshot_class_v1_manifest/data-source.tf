data "k8s_snapshot_storage_k8s_io_volume_snapshot_class_v1_manifest" "example" {
  metadata = {
    name = "example"
  }
  deletion_policy = "Delete"
  driver          = "example"
}
