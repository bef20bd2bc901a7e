data "k8s_kubevirt_io_virtual_machine_instance_replica_set_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    selector = {}
    template = {}
  }
}
