data "k8s_rbac_authorization_k8s_io_cluster_role_v1_manifest" "example" {
  metadata = {
    name = "example"
  }
  rules = [
    {
      api_groups = [""]
      resources  = ["pods"]
      verbs      = ["get", "list"]
    },
  ]
}
