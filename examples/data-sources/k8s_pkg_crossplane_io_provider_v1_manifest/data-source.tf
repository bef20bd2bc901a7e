data "k8s_pkg_crossplane_io_provider_v1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    package = "example"
  }
}
