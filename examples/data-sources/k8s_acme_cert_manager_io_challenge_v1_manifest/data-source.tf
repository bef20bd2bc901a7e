data "k8s_acme_cert_manager_io_challenge_v1_manifest" "example" {
  sensitive = true

  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    authorization_url = "example"
    dns_name          = "example"
    issuer_ref = {
      name = "example"
    }
    key    = "example"
    solver = {}
    token  = "example"
    type   = "HTTP-01"
    url    = "example"
  }
}
