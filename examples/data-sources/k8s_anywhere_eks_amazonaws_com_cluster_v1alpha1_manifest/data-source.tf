data "k8s_anywhere_eks_amazonaws_com_cluster_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    control_plane_configuration = {
      count = 3
    }
    datacenter_ref = {
      kind = "DockerDatacenterConfig"
      name = "example"
    }
    kubernetes_version = "1.31"
    worker_node_group_configurations = [
      {
        name  = "general"
        count = 2
      },
    ]
  }
}
