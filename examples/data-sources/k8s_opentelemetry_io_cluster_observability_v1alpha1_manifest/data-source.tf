data "k8s_opentelemetry_io_cluster_observability_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    exporter = {}
  }
}
