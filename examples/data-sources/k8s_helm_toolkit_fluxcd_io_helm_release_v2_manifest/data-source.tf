data "k8s_helm_toolkit_fluxcd_io_helm_release_v2_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    interval = "10m"
  }
}
