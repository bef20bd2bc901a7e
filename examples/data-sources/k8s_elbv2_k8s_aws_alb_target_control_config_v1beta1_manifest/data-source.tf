data "k8s_elbv2_k8s_aws_alb_target_control_config_v1beta1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    control_address     = "a:1"
    data_address        = "a:1"
    destination_address = "a:1"
    image               = "example"
  }
}
