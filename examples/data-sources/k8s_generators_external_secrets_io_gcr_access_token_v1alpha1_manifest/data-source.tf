data "k8s_generators_external_secrets_io_gcr_access_token_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    auth       = {}
    project_id = "example"
  }
}
