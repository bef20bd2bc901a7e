data "k8s_projectcalico_org_ip_reservation_v3_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {}
}
