data "k8s_karpenter_sh_node_pool_v1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    template = {
      spec = {
        node_class_ref = {
          kind  = "example"
          name  = "example"
          group = "example"
        }
        requirements = [
          {
            key      = "example"
            operator = "Gte"
          },
        ]
      }
    }
  }
}
