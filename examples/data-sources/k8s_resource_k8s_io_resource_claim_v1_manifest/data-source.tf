data "k8s_resource_k8s_io_resource_claim_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    devices = {
      requests = [
        {
          name = "gpu"
          exactly = {
            device_class_name = "gpu.example.com"
          }
        },
      ]
    }
  }
}
