data "k8s_projectcalico_org_calico_node_status_v3_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {}
}
