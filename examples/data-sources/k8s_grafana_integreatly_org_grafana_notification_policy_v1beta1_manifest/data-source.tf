data "k8s_grafana_integreatly_org_grafana_notification_policy_v1beta1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    instance_selector = {}
    route = {
      receiver = "example"
    }
  }
}
