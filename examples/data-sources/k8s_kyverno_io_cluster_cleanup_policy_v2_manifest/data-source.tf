data "k8s_kyverno_io_cluster_cleanup_policy_v2_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    match    = {}
    schedule = "example"
  }
}
