data "k8s_gateway_networking_k8s_io_reference_grant_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    from = [
      {
        kind      = "example"
        namespace = "example"
        group     = "example"
      },
    ]
    to = [
      {
        kind  = "example"
        group = "example"
      },
    ]
  }
}
