data "k8s_storage_k8s_io_csi_node_v1_manifest" "example" {
  metadata = {
    name = "node-1"
  }
  spec = {
    drivers = [
      {
        name    = "csi.example.com"
        node_id = "node-1"
      },
    ]
  }
}
