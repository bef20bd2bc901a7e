data "k8s_notification_toolkit_fluxcd_io_alert_v1beta3_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    event_sources = [
      {
        kind = "Bucket"
        name = "example"
      },
    ]
    provider_ref = {
      name = "example"
    }
  }
}
