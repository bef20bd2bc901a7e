data "k8s_gateway_envoyproxy_io_http_route_filter_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {}
}
