data "k8s_containerregistry_azure_upbound_io_registry_v1beta2_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    for_provider = {
      location = "example"
      sku      = "example"
    }
  }
}
