data "k8s_proxmoxve_upbound_io_provider_config_usage_v1beta1_manifest" "example" {
  metadata = {
    name = "example"
  }
  provider_config_ref = {
    name = "example"
  }
  resource_ref = {
    api_version = "example"
    kind        = "example"
    name        = "example"
  }
}
