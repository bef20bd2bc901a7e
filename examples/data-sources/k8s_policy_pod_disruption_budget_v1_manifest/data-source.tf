data "k8s_policy_pod_disruption_budget_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    min_available = 1
    selector = {
      match_labels = {
        app = "web"
      }
    }
  }
}
