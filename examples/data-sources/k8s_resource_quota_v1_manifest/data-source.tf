data "k8s_resource_quota_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    hard = {
      pods = "20"
    }
  }
}
