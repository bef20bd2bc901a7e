data "k8s_grafana_integreatly_org_grafana_notification_template_v1beta1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    name              = "example"
    instance_selector = {}
  }
}
