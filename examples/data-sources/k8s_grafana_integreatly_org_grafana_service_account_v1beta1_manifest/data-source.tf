data "k8s_grafana_integreatly_org_grafana_service_account_v1beta1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    instance_name = "example"
    role          = "Viewer"
  }
}
