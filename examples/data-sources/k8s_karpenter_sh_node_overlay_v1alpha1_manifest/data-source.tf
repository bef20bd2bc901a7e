data "k8s_karpenter_sh_node_overlay_v1alpha1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    requirements = [
      {
        key      = "example"
        operator = "Gte"
      },
    ]
  }
}
