data "k8s_proxmoxve_upbound_io_store_config_v1alpha1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    default_scope = "example"
  }
}
