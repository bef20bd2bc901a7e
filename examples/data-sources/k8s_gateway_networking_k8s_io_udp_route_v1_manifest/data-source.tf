data "k8s_gateway_networking_k8s_io_udp_route_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    rules = [
      {
        backend_refs = [
          {
            name = "example"
          },
        ]
      },
    ]
  }
}
