data "k8s_containerregistry_azure_upbound_io_credential_set_v1beta1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    for_provider = {
      authentication_credentials = {}
      identity                   = {}
      login_server               = "example"
    }
  }
}
