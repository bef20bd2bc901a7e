data "k8s_policies_kyverno_io_namespaced_image_validating_policy_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    attestors = [
      {
        name   = "example"
        cosign = {}
      },
    ]
    validations = [
      {
        expression = "example"
      },
    ]
  }
}
