data "k8s_generators_external_secrets_io_github_access_token_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    app_id = "example"
    auth = {
      private_key = {
        secret_ref = {}
      }
    }
    install_id = "example"
  }
}
