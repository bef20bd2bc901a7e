data "k8s_anywhere_eks_amazonaws_com_v_sphere_machine_config_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    datastore     = "example"
    folder        = "example"
    memory_mib    = 1
    num_cpus      = 1
    os_family     = "example"
    resource_pool = "example"
  }
}
