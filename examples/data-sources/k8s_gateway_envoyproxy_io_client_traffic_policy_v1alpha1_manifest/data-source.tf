data "k8s_gateway_envoyproxy_io_client_traffic_policy_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {}
}
