data "k8s_gateway_envoyproxy_io_envoy_patch_policy_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    target_ref = {
      kind  = "example"
      name  = "example"
      group = "example"
    }
    type = "JSONPatch"
  }
}
