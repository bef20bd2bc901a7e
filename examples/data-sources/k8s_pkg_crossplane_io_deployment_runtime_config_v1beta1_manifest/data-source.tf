data "k8s_pkg_crossplane_io_deployment_runtime_config_v1beta1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {}
}
