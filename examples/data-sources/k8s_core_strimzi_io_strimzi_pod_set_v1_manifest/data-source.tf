data "k8s_core_strimzi_io_strimzi_pod_set_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    pods = [
      {},
    ]
    selector = {}
  }
}
