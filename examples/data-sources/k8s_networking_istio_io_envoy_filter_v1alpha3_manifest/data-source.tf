data "k8s_networking_istio_io_envoy_filter_v1alpha3_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {}
}
