data "k8s_notification_toolkit_fluxcd_io_provider_v1beta3_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    type = "slack"
  }
}
