data "k8s_karpenter_k8s_aws_ec2_node_class_v1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    ami_selector_terms = [
      {},
    ]
    security_group_selector_terms = [
      {},
    ]
    subnet_selector_terms = [
      {},
    ]
  }
}
