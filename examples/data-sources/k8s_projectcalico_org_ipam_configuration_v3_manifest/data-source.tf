data "k8s_projectcalico_org_ipam_configuration_v3_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {}
}
