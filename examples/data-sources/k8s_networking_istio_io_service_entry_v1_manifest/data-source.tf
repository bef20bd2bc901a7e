data "k8s_networking_istio_io_service_entry_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    hosts = ["example"]
  }
}
