data "k8s_projectcalico_org_bgp_configuration_v3_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {}
}
