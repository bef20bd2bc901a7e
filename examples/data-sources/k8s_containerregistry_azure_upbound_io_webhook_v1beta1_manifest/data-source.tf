data "k8s_containerregistry_azure_upbound_io_webhook_v1beta1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    for_provider = {
      actions     = ["example"]
      location    = "example"
      service_uri = "example"
    }
  }
}
