data "k8s_cdi_kubevirt_io_volume_import_source_v1beta1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {}
}
