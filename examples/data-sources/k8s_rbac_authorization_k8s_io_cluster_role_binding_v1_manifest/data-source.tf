data "k8s_rbac_authorization_k8s_io_cluster_role_binding_v1_manifest" "example" {
  metadata = {
    name = "example"
  }
  role_ref = {
    kind      = "ClusterRole"
    name      = "reader"
    api_group = "rbac.authorization.k8s.io"
  }
  subjects = [
    {
      kind      = "ServiceAccount"
      name      = "web"
      namespace = "default"
    },
  ]
}
