data "k8s_binding_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  target = {
    kind = "Node"
    name = "node-1"
  }
}
