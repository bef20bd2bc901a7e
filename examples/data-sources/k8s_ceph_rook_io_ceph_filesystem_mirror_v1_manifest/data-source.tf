data "k8s_ceph_rook_io_ceph_filesystem_mirror_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {}
}
