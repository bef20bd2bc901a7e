data "k8s_gateway_networking_k8s_io_tls_route_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    hostnames = ["example"]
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
