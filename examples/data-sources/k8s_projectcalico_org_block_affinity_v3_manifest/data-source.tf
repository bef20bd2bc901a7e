data "k8s_projectcalico_org_block_affinity_v3_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    cidr  = "192.0.2.0/24"
    node  = "example"
    state = ""
  }
}
