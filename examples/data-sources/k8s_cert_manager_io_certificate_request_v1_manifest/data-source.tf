data "k8s_cert_manager_io_certificate_request_v1_manifest" "example" {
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
