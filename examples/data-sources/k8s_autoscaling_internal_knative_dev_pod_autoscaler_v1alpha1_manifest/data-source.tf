data "k8s_autoscaling_internal_knative_dev_pod_autoscaler_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    protocol_type    = "example"
    scale_target_ref = {}
  }
}
