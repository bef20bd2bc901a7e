data "k8s_gateway_networking_k8s_io_gateway_v1beta1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    gateway_class_name = "example"
    listeners = [
      {
        name     = "example"
        port     = 1
        protocol = "example"
      },
    ]
  }
}
