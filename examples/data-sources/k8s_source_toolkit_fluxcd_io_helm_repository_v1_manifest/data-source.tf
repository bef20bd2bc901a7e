data "k8s_source_toolkit_fluxcd_io_helm_repository_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    url = "https://example.com"
  }
}
