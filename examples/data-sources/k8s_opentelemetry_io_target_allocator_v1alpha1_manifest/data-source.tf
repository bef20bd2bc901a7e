data "k8s_opentelemetry_io_target_allocator_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {}
}
