data "k8s_tekton_dev_verification_policy_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    authorities = [
      {
        name = "example"
      },
    ]
    resources = [
      {
        pattern = "example"
      },
    ]
  }
}
