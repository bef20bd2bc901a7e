data "k8s_longhorn_io_setting_v1beta2_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  value = "example"
}
