data "k8s_gateway_k8s_aws_load_balancer_configuration_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {}
}
