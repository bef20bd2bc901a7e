data "k8s_anywhere_eks_amazonaws_com_nutanix_machine_config_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    cluster = {
      type = "uuid"
    }
    image = {
      type = "uuid"
    }
    memory_size = 1
    os_family   = "example"
    subnet = {
      type = "uuid"
    }
    system_disk_size = 1
    vcpu_sockets     = 1
    vcpus_per_socket = 1
  }
}
