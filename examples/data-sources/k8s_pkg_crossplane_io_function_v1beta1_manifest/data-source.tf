data "k8s_pkg_crossplane_io_function_v1beta1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    package = "example"
  }
}
