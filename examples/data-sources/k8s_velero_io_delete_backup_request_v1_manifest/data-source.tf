data "k8s_velero_io_delete_backup_request_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    backup_name = "example"
  }
}
