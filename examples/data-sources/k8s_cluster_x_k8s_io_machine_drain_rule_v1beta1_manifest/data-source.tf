data "k8s_cluster_x_k8s_io_machine_drain_rule_v1beta1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    drain = {
      behavior = "Drain"
    }
  }
}
