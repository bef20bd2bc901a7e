data "k8s_anywhere_eks_amazonaws_com_node_upgrade_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    kubernetes_version = "example"
    machine            = {}
  }
}
