# A fleet of Proxmox VMs for Crossplane, from one map.

terraform {
  required_providers {
    k8s = { source = "terraform.local/kindform/k8s" }
  }
}

variable "machines" {
  type = map(object({
    node    = string
    cores   = optional(number, 2)
    memory  = optional(number, 4096)
    disk    = optional(string, "32G")
    macaddr = optional(string) # null leaves the field out
  }))
  default = {
    db    = { node = "pve-1", cores = 8, memory = 32768, disk = "500G", macaddr = "52:54:00:12:34:56" }
    web-1 = { node = "pve-1" }
    web-2 = { node = "pve-2" }
  }
}

data "k8s_vm_proxmoxve_upbound_io_qemu_v1alpha1_manifest" "fleet" {
  for_each = var.machines

  metadata = { name = each.key }
  spec = {
    provider_config_ref = { name = "default" }
    for_provider = {
      name        = each.key
      target_node = each.value.node
      clone       = "debian-13"
      os_type     = "cloud-init"
      ipconfig0   = "ip=dhcp"
      cores       = each.value.cores
      memory      = each.value.memory
      disk        = [{ type = "scsi", storage = "local-lvm", size = each.value.disk }]
      network     = [{ model = "virtio", bridge = "vmbr0", macaddr = each.value.macaddr }]
    }
  }
}

output "yaml" {
  value = join("---\n", values(data.k8s_vm_proxmoxve_upbound_io_qemu_v1alpha1_manifest.fleet)[*].yaml)
}
