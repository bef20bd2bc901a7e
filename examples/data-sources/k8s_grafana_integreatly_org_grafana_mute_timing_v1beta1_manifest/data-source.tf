data "k8s_grafana_integreatly_org_grafana_mute_timing_v1beta1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    name              = "example"
    instance_selector = {}
    time_intervals = [
      {},
    ]
  }
}
