data "k8s_resource_k8s_io_device_class_v1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    selectors = [
      {
        cel = {
          expression = "device.driver == 'gpu.example.com'"
        }
      },
    ]
  }
}
