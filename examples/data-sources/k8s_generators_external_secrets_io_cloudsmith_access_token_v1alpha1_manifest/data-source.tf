data "k8s_generators_external_secrets_io_cloudsmith_access_token_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    org_slug = "example"
    service_account_ref = {
      name = "example"
    }
    service_slug = "example"
  }
}
