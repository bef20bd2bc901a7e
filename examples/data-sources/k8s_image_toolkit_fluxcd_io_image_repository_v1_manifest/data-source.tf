data "k8s_image_toolkit_fluxcd_io_image_repository_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    image    = "example"
    interval = "10m"
  }
}
