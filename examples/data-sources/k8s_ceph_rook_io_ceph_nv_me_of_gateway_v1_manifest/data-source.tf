data "k8s_ceph_rook_io_ceph_nv_me_of_gateway_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    group     = "example"
    instances = 1
    pool      = "example"
  }
}
