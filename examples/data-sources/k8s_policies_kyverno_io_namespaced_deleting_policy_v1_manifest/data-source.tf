data "k8s_policies_kyverno_io_namespaced_deleting_policy_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    schedule = "example"
  }
}
