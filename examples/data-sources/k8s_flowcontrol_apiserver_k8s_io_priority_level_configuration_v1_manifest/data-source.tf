data "k8s_flowcontrol_apiserver_k8s_io_priority_level_configuration_v1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    limited = {
      limit_response = {
        type = "Reject"
      }
    }
    type = "Limited"
  }
}
