data "k8s_opentelemetry_io_open_telemetry_collector_v1beta1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    config = {
      exporters = {}
      receivers = {}
      service = {
        pipelines = {
          someKey1 = {
            exporters = ["example"]
            receivers = ["example"]
          }
        }
      }
    }
  }
}
