data "k8s_pkg_crossplane_io_configuration_revision_v1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    desired_state = "example"
    image         = "example"
    revision      = 1
  }
}
