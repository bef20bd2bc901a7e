data "k8s_acme_cert_manager_io_order_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    issuer_ref = {
      name = "example"
    }
    request = "ZXhhbXBsZQ=="
  }
}
