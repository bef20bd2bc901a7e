data "k8s_velero_io_backup_storage_location_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    object_storage = {
      bucket = "example"
    }
    provider = "example"
  }
}
