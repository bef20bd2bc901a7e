data "k8s_admissionregistration_k8s_io_validating_admission_policy_binding_v1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    policy_name        = "example"
    validation_actions = ["Deny"]
  }
}
