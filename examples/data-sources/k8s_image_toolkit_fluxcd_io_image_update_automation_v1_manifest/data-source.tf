data "k8s_image_toolkit_fluxcd_io_image_update_automation_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    interval = "10m"
    source_ref = {
      name = "example"
    }
  }
}
