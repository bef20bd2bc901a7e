data "k8s_cdi_kubevirt_io_volume_upload_source_v1beta1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {}
}
