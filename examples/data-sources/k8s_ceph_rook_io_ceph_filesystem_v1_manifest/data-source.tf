data "k8s_ceph_rook_io_ceph_filesystem_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    data_pools = [
      {},
    ]
    metadata_pool = {}
    metadata_server = {
      active_count = 1
    }
  }
}
