data "k8s_flowcontrol_apiserver_k8s_io_flow_schema_v1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    matching_precedence = 1000
    priority_level_configuration = {
      name = "workload-low"
    }
  }
}
