data "k8s_metallb_io_ip_address_pool_v1beta1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    addresses = ["example"]
  }
}
