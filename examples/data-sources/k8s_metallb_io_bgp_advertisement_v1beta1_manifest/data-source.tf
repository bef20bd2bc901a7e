data "k8s_metallb_io_bgp_advertisement_v1beta1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {}
}
