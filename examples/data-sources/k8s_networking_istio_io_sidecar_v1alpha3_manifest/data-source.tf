data "k8s_networking_istio_io_sidecar_v1alpha3_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {}
}
