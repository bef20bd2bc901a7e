data "k8s_protection_crossplane_io_cluster_usage_v1beta1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    of = {}
  }
}
