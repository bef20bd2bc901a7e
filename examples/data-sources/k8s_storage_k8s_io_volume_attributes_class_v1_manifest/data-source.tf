data "k8s_storage_k8s_io_volume_attributes_class_v1_manifest" "example" {
  metadata = {
    name = "example"
  }
  driver_name = "csi.example.com"
  parameters = {
    iops = "3000"
  }
}
