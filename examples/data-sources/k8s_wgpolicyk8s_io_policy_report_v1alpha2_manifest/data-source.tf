data "k8s_wgpolicyk8s_io_policy_report_v1alpha2_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
}
