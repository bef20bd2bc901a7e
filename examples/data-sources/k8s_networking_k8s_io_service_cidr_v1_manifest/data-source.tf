data "k8s_networking_k8s_io_service_cidr_v1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    cidrs = ["192.0.2.0/24"]
  }
}
