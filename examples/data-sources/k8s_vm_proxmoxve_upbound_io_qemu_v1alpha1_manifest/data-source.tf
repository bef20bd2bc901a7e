data "k8s_vm_proxmoxve_upbound_io_qemu_v1alpha1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    for_provider = {
      clone       = "debian-13"
      cores       = 2
      memory      = 4096
      target_node = "pve-1"
    }
  }
}
