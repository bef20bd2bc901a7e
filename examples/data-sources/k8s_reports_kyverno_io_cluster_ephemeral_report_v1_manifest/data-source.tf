data "k8s_reports_kyverno_io_cluster_ephemeral_report_v1_manifest" "example" {
  metadata = {
    name = "example"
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
