data "k8s_anywhere_eks_amazonaws_com_control_plane_upgrade_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    control_plane           = {}
    control_plane_spec_data = "example"
    etcd_version            = "example"
    kubernetes_version      = "example"
    machines_require_upgrade = [
      {},
    ]
  }
}
