data "k8s_velero_io_download_request_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    target = {
      kind = "BackupLog"
      name = "example"
    }
  }
}
