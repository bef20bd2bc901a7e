data "k8s_projectcalico_org_host_endpoint_v3_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {}
}
