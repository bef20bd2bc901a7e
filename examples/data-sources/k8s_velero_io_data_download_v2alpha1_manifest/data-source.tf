data "k8s_velero_io_data_download_v2alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    backup_storage_location = "example"
    operation_timeout       = "example"
    snapshot_id             = "example"
    source_namespace        = "example"
    target_volume = {
      namespace = "example"
      pv        = "example"
      pvc       = "example"
    }
  }
}
