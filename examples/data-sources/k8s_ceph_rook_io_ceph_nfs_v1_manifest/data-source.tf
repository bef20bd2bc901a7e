data "k8s_ceph_rook_io_ceph_nfs_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    server = {
      active = 1
    }
  }
}
