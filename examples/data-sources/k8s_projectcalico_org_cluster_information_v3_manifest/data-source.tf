data "k8s_projectcalico_org_cluster_information_v3_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {}
}
