data "k8s_snapshot_kubevirt_io_virtual_machine_snapshot_v1beta1_manifest" "example" {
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
