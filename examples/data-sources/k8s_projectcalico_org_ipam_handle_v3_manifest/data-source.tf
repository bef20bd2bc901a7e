data "k8s_projectcalico_org_ipam_handle_v3_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    block = {
      someKey1 = 1
    }
    handle_id = "example"
  }
}
