data "k8s_velero_io_data_upload_v2alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    backup_storage_location = "example"
    operation_timeout       = "example"
    snapshot_type           = "example"
    source_namespace        = "example"
    source_pvc              = "example"
  }
}
