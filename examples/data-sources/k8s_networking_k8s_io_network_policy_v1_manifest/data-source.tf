data "k8s_networking_k8s_io_network_policy_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    pod_selector = {}
    policy_types = ["Ingress"]
  }
}
