data "k8s_lxc_proxmoxve_upbound_io_lxc_v1alpha1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    for_provider = {
      cores       = 1
      hostname    = "example"
      memory      = 512
      target_node = "pve-1"
    }
  }
}
