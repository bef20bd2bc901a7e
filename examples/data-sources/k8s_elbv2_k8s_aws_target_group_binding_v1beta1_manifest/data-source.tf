data "k8s_elbv2_k8s_aws_target_group_binding_v1beta1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    service_ref = {
      name = "example"
      port = 1
    }
  }
}
