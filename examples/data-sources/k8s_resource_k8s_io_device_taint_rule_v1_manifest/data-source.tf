data "k8s_resource_k8s_io_device_taint_rule_v1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    device_selector = {
      driver = "gpu.example.com"
    }
    taint = {
      effect = "NoSchedule"
      key    = "example.com/broken"
    }
  }
}
