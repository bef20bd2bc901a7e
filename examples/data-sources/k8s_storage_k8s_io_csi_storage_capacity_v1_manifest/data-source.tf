data "k8s_storage_k8s_io_csi_storage_capacity_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  capacity           = "100Gi"
  storage_class_name = "fast"
}
