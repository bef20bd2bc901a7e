data "k8s_kubevirt_io_virtual_machine_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    template = {}
  }
}
