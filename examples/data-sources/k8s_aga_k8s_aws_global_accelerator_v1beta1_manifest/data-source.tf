data "k8s_aga_k8s_aws_global_accelerator_v1beta1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {}
}
