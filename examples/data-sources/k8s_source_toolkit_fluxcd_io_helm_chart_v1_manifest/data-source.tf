data "k8s_source_toolkit_fluxcd_io_helm_chart_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    chart    = "example"
    interval = "10m"
    source_ref = {
      kind = "HelmRepository"
      name = "example"
    }
  }
}
