data "k8s_networking_istio_io_destination_rule_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    host = "example"
  }
}
