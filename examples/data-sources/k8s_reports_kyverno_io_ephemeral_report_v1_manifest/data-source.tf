data "k8s_reports_kyverno_io_ephemeral_report_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    owner = {
      api_version = "example"
      kind        = "example"
      name        = "example"
      uid         = "example"
    }
  }
}
