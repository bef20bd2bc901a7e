data "k8s_cert_manager_io_certificate_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    issuer_ref = {
      name = "example"
    }
    secret_name = "example"
  }
}
