data "k8s_storage_k8s_io_volume_attachment_v1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    attacher  = "csi.example.com"
    node_name = "node-1"
    source = {
      persistent_volume_name = "data"
    }
  }
}
