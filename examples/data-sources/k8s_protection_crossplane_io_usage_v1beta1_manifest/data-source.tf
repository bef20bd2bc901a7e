data "k8s_protection_crossplane_io_usage_v1beta1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    of = {}
  }
}
