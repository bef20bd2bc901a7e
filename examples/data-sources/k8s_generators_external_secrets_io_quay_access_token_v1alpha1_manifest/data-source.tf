data "k8s_generators_external_secrets_io_quay_access_token_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    robot_account = "example"
    service_account_ref = {
      name = "example"
    }
  }
}
