data "k8s_runtime_cluster_x_k8s_io_extension_config_v1alpha1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    client_config = {}
  }
}
