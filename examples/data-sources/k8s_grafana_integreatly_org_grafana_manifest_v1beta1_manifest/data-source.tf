data "k8s_grafana_integreatly_org_grafana_manifest_v1beta1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    instance_selector = {}
    template = {
      api_version = "example"
      kind        = "example"
      metadata = {
        name = "example"
      }
    }
  }
}
