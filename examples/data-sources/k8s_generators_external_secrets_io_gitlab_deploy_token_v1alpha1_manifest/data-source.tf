data "k8s_generators_external_secrets_io_gitlab_deploy_token_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    name = "example"
    auth = {
      token = {
        secret_ref = {}
      }
    }
    scopes = ["read_repository"]
  }
}
