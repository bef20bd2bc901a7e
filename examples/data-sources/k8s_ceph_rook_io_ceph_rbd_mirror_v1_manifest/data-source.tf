data "k8s_ceph_rook_io_ceph_rbd_mirror_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    count = 1
  }
}
