data "k8s_cdi_kubevirt_io_data_volume_v1beta1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {}
}
