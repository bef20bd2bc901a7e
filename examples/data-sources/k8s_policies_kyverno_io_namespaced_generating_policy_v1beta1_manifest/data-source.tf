data "k8s_policies_kyverno_io_namespaced_generating_policy_v1beta1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    generate = [
      {},
    ]
  }
}
