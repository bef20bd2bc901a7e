data "k8s_generators_external_secrets_io_beyondtrust_workload_credentials_dynamic_secret_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    provider = {
      auth = {
        apikey = {
          token = {}
        }
      }
      server = {
        api_url = "example"
        site_id = "example"
      }
    }
  }
}
