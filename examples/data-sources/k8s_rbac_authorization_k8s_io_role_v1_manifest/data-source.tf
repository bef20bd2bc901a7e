data "k8s_rbac_authorization_k8s_io_role_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  rules = [
    {
      api_groups = [""]
      resources  = ["pods"]
      verbs      = ["get", "list"]
    },
  ]
}
