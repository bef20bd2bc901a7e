data "k8s_external_secrets_io_cluster_external_secret_v1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    external_secret_spec = {}
  }
}
