data "k8s_image_toolkit_fluxcd_io_image_policy_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    image_repository_ref = {
      name = "example"
    }
    policy = {}
  }
}
