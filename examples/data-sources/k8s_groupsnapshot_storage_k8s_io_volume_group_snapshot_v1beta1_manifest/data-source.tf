data "k8s_groupsnapshot_storage_k8s_io_volume_group_snapshot_v1beta1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    source = {}
  }
}
