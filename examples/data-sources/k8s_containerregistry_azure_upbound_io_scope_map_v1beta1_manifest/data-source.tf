data "k8s_containerregistry_azure_upbound_io_scope_map_v1beta1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    for_provider = {
      actions = ["example"]
    }
  }
}
