data "k8s_pkg_crossplane_io_image_config_v1beta1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    match_images = [
      {
        prefix = "example"
      },
    ]
  }
}
