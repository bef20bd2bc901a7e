data "k8s_ceph_rook_io_ceph_client_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    caps = {
      someKey1 = "example"
    }
  }
}
