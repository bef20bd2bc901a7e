data "k8s_grafana_integreatly_org_grafana_library_panel_v1beta1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    instance_selector = {}
  }
}
