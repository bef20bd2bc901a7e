data "k8s_policies_kyverno_io_validating_policy_v1beta1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {}
}
