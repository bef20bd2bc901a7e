data "k8s_resource_k8s_io_resource_slice_v1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    devices = [
      {
        name = "gpu-0"
      },
    ]
    driver    = "gpu.example.com"
    node_name = "node-1"
    pool = {
      name                 = "node-1"
      generation           = 1
      resource_slice_count = 1
    }
  }
}
