data "k8s_cdi_kubevirt_io_object_transfer_v1beta1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    source = {
      kind      = "example"
      name      = "example"
      namespace = "example"
    }
    target = {}
  }
}
