data "k8s_cluster_x_k8s_io_machine_health_check_v1beta2_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    cluster_name = "example"
    selector     = {}
  }
}
