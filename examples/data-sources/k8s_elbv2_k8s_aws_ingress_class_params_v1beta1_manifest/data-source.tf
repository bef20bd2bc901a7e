data "k8s_elbv2_k8s_aws_ingress_class_params_v1beta1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {}
}
