data "k8s_kubevirt_io_virtual_machine_instance_migration_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {}
}
