data "k8s_limit_range_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    limits = [
      {
        default = {
          memory = "256Mi"
        }
        type = "Container"
      },
    ]
  }
}
