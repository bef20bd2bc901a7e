data "k8s_opentelemetry_io_op_amp_bridge_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    capabilities = {
      someKey1 = true
    }
    endpoint = "example"
  }
}
