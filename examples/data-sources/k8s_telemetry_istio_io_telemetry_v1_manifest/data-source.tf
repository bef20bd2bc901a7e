data "k8s_telemetry_istio_io_telemetry_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {}
}
