data "k8s_node_v1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    unschedulable = true
  }
}
