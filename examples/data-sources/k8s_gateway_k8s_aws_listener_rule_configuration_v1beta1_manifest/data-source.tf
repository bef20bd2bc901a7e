data "k8s_gateway_k8s_aws_listener_rule_configuration_v1beta1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {}
}
