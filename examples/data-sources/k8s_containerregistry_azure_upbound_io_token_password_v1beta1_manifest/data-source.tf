data "k8s_containerregistry_azure_upbound_io_token_password_v1beta1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    for_provider = {
      password1 = [
        {},
      ]
    }
  }
}
