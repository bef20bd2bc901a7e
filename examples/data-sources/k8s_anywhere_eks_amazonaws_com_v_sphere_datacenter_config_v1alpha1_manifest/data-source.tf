data "k8s_anywhere_eks_amazonaws_com_v_sphere_datacenter_config_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    datacenter = "example"
    insecure   = true
    network    = "example"
    server     = "example"
    thumbprint = "example"
  }
}
