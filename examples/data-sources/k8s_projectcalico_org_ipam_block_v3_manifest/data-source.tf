data "k8s_projectcalico_org_ipam_block_v3_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    allocations = [1]
    attributes = [
      {},
    ]
    cidr            = "192.0.2.0/24"
    strict_affinity = true
    unallocated     = [1]
  }
}
