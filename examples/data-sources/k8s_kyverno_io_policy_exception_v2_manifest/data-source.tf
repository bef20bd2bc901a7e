data "k8s_kyverno_io_policy_exception_v2_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    exceptions = [
      {
        policy_name = "example"
        rule_names  = ["example"]
      },
    ]
    match = {}
  }
}
