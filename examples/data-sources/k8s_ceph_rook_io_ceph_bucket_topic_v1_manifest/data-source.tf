data "k8s_ceph_rook_io_ceph_bucket_topic_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    endpoint               = {}
    object_store_name      = "example"
    object_store_namespace = "example"
  }
}
