data "k8s_velero_io_pod_volume_restore_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    backup_storage_location = "example"
    pod                     = {}
    repo_identifier         = "example"
    snapshot_id             = "example"
    source_namespace        = "example"
    volume                  = "example"
  }
}
