data "k8s_cluster_x_k8s_io_cluster_v1beta2_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    control_plane_endpoint = {
      host = "example"
    }
  }
}
