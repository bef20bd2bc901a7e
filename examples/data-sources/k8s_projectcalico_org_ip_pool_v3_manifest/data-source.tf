data "k8s_projectcalico_org_ip_pool_v3_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    cidr = "192.0.2.0/24"
  }
}
