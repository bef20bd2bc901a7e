data "k8s_apiextensions_crossplane_io_environment_config_v1beta1_manifest" "example" {
  metadata = {
    name = "example"
  }
}
