data "k8s_projectcalico_org_network_set_v3_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {}
}
