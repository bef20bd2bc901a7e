data "k8s_velero_io_backup_repository_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    backup_storage_location = "example"
    maintenance_frequency   = "example"
    volume_namespace        = "example"
  }
}
