data "k8s_apiregistration_k8s_io_api_service_v1_manifest" "example" {
  metadata = {
    name = "v1.metrics.example.com"
  }
  spec = {
    group                  = "metrics.example.com"
    group_priority_minimum = 100
    service = {
      name      = "metrics"
      namespace = "default"
    }
    version          = "v1"
    version_priority = 100
  }
}
