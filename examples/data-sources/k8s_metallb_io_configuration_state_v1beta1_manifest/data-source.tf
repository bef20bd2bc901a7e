data "k8s_metallb_io_configuration_state_v1beta1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
}
