data "k8s_generators_external_secrets_io_generator_state_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    resource = {
      some_Key = "example"
    }
    state = {
      some_Key = "example"
    }
  }
}
