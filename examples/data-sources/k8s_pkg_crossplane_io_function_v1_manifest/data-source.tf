data "k8s_pkg_crossplane_io_function_v1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    package = "example"
  }
}
