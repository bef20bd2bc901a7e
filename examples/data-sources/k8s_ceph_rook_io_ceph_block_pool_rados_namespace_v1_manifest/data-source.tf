data "k8s_ceph_rook_io_ceph_block_pool_rados_namespace_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    block_pool_name = "example"
  }
}
