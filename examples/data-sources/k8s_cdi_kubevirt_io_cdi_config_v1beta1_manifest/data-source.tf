data "k8s_cdi_kubevirt_io_cdi_config_v1beta1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {}
}
