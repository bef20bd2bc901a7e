data "k8s_policies_kyverno_io_policy_exception_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    policy_refs = [
      {
        kind = "example"
        name = "example"
      },
    ]
  }
}
