data "k8s_events_k8s_io_event_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  action     = "Deploy"
  event_time = "2030-01-02T03:04:05.000000Z"
  reason     = "Deployed"
  regarding = {
    kind      = "Pod"
    name      = "web"
    namespace = "default"
  }
  reporting_controller = "example.com/deployer"
  reporting_instance   = "deployer-1"
  type                 = "Normal"
}
