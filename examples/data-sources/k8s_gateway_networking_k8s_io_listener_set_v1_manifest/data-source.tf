data "k8s_gateway_networking_k8s_io_listener_set_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    listeners = [
      {
        name     = "example"
        port     = 1
        protocol = "example"
      },
    ]
    parent_ref = {
      name = "example"
    }
  }
}
