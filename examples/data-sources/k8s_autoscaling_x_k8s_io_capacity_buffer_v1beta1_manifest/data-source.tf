data "k8s_autoscaling_x_k8s_io_capacity_buffer_v1beta1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {}
}
