data "k8s_monitoring_coreos_com_prometheus_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {}
}
