data "k8s_projectcalico_org_bgp_filter_v3_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {}
}
