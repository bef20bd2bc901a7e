data "k8s_discovery_k8s_io_endpoint_slice_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  address_type = "IPv4"
  endpoints = [
    {
      addresses = ["192.0.2.10"]
    },
  ]
  ports = [
    {
      port = 8080
    },
  ]
}
