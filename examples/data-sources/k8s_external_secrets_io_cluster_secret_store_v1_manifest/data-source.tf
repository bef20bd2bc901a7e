data "k8s_external_secrets_io_cluster_secret_store_v1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    provider = {
      nebiusmysterybox = {
        api_domain = "example"
        auth       = {}
      }
    }
  }
}
