data "k8s_projectcalico_org_tier_v3_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {}
}
