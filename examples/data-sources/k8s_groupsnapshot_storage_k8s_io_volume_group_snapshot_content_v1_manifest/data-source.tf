data "k8s_groupsnapshot_storage_k8s_io_volume_group_snapshot_content_v1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    deletion_policy           = "Delete"
    driver                    = "example"
    source                    = {}
    volume_group_snapshot_ref = {}
  }
}
