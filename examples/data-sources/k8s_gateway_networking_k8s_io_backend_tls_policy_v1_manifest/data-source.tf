data "k8s_gateway_networking_k8s_io_backend_tls_policy_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    target_refs = [
      {
        kind  = "example"
        name  = "example"
        group = "example"
      },
    ]
    validation = {
      hostname = "example"
    }
  }
}
