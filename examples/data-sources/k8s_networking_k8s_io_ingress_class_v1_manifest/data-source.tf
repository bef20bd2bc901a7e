data "k8s_networking_k8s_io_ingress_class_v1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    controller = "example.com/ingress"
  }
}
