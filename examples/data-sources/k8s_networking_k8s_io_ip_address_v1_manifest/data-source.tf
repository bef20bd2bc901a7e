data "k8s_networking_k8s_io_ip_address_v1_manifest" "example" {
  metadata = {
    name = "192.0.2.10"
  }
  spec = {
    parent_ref = {
      name      = "web"
      namespace = "default"
      resource  = "services"
    }
  }
}
