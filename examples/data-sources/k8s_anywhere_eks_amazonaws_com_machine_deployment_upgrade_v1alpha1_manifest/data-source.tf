data "k8s_anywhere_eks_amazonaws_com_machine_deployment_upgrade_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    kubernetes_version = "example"
    machine_deployment = {}
    machine_spec_data  = "example"
    machines_require_upgrade = [
      {},
    ]
  }
}
