data "k8s_groupsnapshot_storage_k8s_io_volume_group_snapshot_class_v1_manifest" "example" {
  metadata = {
    name = "example"
  }
  deletion_policy = "Delete"
  driver          = "example"
}
