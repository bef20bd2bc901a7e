data "k8s_pkg_crossplane_io_function_revision_v1beta1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    desired_state = "example"
    image         = "example"
    revision      = 1
  }
}
