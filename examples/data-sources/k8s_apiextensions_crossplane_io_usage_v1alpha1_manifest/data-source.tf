data "k8s_apiextensions_crossplane_io_usage_v1alpha1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    of = {}
  }
}
