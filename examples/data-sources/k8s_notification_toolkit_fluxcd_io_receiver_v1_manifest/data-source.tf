data "k8s_notification_toolkit_fluxcd_io_receiver_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    resources = [
      {
        kind = "Bucket"
        name = "example"
      },
    ]
    type = "generic"
  }
}
