data "k8s_monitoring_coreos_com_prometheus_agent_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {}
}
