data "k8s_longhorn_io_volume_attachment_v1beta2_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    volume = "example"
  }
}
