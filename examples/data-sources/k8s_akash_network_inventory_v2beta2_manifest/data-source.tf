data "k8s_akash_network_inventory_v2beta2_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {}
}
