data "k8s_opentelemetry_io_open_telemetry_collector_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    config = "example"
  }
}
