data "k8s_ceph_rook_io_ceph_filesystem_sub_volume_group_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    filesystem_name = "example"
  }
}
