data "k8s_autoscaling_k8s_io_vertical_pod_autoscaler_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    target_ref = {
      kind = "example"
      name = "example"
    }
  }
}
