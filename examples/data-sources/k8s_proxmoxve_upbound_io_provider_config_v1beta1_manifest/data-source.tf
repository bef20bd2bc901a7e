data "k8s_proxmoxve_upbound_io_provider_config_v1beta1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    credentials = {
      source = "None"
    }
  }
}
