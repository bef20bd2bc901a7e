data "k8s_cdi_kubevirt_io_volume_clone_source_v1beta1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    source = {
      kind = "example"
      name = "example"
    }
  }
}
