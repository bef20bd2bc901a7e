data "k8s_velero_io_pod_volume_backup_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    backup_storage_location = "example"
    node                    = "example"
    pod                     = {}
    repo_identifier         = "example"
    volume                  = "example"
  }
}
