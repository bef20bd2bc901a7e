data "k8s_autoscaling_horizontal_pod_autoscaler_v2_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    max_replicas = 5
    scale_target_ref = {
      api_version = "apps/v1"
      kind        = "Deployment"
      name        = "web"
    }
  }
}
