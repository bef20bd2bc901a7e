data "k8s_anywhere_eks_amazonaws_com_snow_ip_pool_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {}
}
