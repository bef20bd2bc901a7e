data "k8s_cdi_kubevirt_io_storage_profile_v1beta1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {}
}
