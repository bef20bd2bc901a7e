data "k8s_event_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  involved_object = {
    kind      = "Pod"
    name      = "web"
    namespace = "default"
  }
  reason = "Deployed"
  type   = "Normal"
}
