data "k8s_metallb_io_bgp_peer_v1beta2_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    my_asn = 1
  }
}
