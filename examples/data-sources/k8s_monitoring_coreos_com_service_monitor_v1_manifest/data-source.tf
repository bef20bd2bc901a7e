data "k8s_monitoring_coreos_com_service_monitor_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    endpoints = [
      {},
    ]
    selector = {}
  }
}
