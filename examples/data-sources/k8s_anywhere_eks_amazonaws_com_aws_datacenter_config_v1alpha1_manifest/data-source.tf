data "k8s_anywhere_eks_amazonaws_com_aws_datacenter_config_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    ami_id = "example"
    region = "example"
  }
}
