data "k8s_ipam_cluster_x_k8s_io_ip_address_v1beta1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    address   = "example"
    claim_ref = {}
    pool_ref = {
      kind = "example"
      name = "example"
    }
    prefix = 1
  }
}
