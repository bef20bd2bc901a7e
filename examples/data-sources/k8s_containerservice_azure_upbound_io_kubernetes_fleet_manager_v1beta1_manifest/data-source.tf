data "k8s_containerservice_azure_upbound_io_kubernetes_fleet_manager_v1beta1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    for_provider = {
      location = "example"
    }
  }
}
