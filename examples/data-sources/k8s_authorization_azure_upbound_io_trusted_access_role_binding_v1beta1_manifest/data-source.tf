data "k8s_authorization_azure_upbound_io_trusted_access_role_binding_v1beta1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    for_provider = {
      roles = ["example"]
    }
  }
}
