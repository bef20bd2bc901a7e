data "k8s_policies_kyverno_io_deleting_policy_v1alpha1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    schedule = "example"
  }
}
