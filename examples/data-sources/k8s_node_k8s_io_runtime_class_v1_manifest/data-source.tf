data "k8s_node_k8s_io_runtime_class_v1_manifest" "example" {
  metadata = {
    name = "example"
  }
  handler = "runsc"
}
