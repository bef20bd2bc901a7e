data "k8s_ceph_rook_io_ceph_object_zone_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    zone_group = "example"
  }
}
