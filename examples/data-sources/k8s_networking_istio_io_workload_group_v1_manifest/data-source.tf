data "k8s_networking_istio_io_workload_group_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    template = {}
  }
}
