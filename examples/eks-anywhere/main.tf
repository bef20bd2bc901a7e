# An EKS Anywhere cluster on vSphere, managed through Flux.
# "terraform output -raw yaml > edge.yaml" gives the file for "eksctl anywhere create cluster -f".

terraform {
  required_providers {
    k8s = { source = "terraform.local/kindform/k8s" }
  }
}

locals {
  name = "edge"

  machines = {
    control-plane = { num_cpus = 2, memory_mib = 8192, disk_gib = 25 }
    etcd          = { num_cpus = 2, memory_mib = 8192, disk_gib = 25 }
    workers       = { num_cpus = 8, memory_mib = 32768, disk_gib = 100 }
  }

  machine_refs = {
    for role, machine in data.k8s_anywhere_eks_amazonaws_com_v_sphere_machine_config_v1alpha1_manifest.machines :
    role => { kind = "VSphereMachineConfig", name = machine.metadata.name }
  }
}

variable "ssh_public_key" {
  description = "Your key for the nodes. The default is well-formed, and has no private key."
  type        = string
  default     = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAICEGV6rAWu6dHE1+CsT8xcodLGwjdmEu2RsaU+j5WwXJ"
}

data "k8s_anywhere_eks_amazonaws_com_cluster_v1alpha1_manifest" "cluster" {
  metadata = { name = local.name }
  spec = {
    kubernetes_version = "1.35"
    datacenter_ref     = { kind = "VSphereDatacenterConfig", name = local.name }
    git_ops_ref        = { kind = "FluxConfig", name = local.name }

    cluster_network = {
      cni_config = { cilium = {} }
      pods       = { cidr_blocks = ["192.168.0.0/16"] }
      services   = { cidr_blocks = ["10.96.0.0/12"] }
    }
    control_plane_configuration = {
      count             = 3
      endpoint          = { host = "198.51.100.10" }
      machine_group_ref = local.machine_refs["control-plane"]
    }
    external_etcd_configuration = {
      count             = 3
      machine_group_ref = local.machine_refs["etcd"]
    }
    worker_node_group_configurations = [{
      name                      = "general"
      count                     = 3
      autoscaling_configuration = { min_count = 3, max_count = 10 }
      labels                    = { "example.com/pool" = "general" }
      machine_group_ref         = local.machine_refs["workers"]
    }]
  }
}

data "k8s_anywhere_eks_amazonaws_com_v_sphere_datacenter_config_v1alpha1_manifest" "datacenter" {
  metadata = { name = local.name }
  spec = {
    server     = "vcenter.example.com"
    datacenter = "dc1"
    network    = "/dc1/network/kubernetes"
    insecure   = false
    thumbprint = ""
  }
}

data "k8s_anywhere_eks_amazonaws_com_v_sphere_machine_config_v1alpha1_manifest" "machines" {
  for_each = local.machines

  metadata = { name = "${local.name}-${each.key}" }
  spec = merge(each.value, {
    os_family     = "bottlerocket"
    template      = "/dc1/vm/Templates/bottlerocket-1-35"
    datastore     = "/dc1/datastore/vsan"
    folder        = "/dc1/vm/${local.name}"
    resource_pool = "/dc1/host/cluster1/Resources"
    users         = [{ name = "ec2-user", ssh_authorized_keys = [var.ssh_public_key] }]
  })
}

data "k8s_anywhere_eks_amazonaws_com_flux_config_v1alpha1_manifest" "flux" {
  metadata = { name = local.name }
  spec = {
    branch              = "main"
    cluster_config_path = "clusters/${local.name}"
    git                 = { repository_url = "ssh://git@git.example.com/platform/fleet.git" }
  }
}

# Each data source has checked its own object. bundle also checks the references between them.
output "yaml" {
  value = provider::k8s::bundle(concat(
    [
      data.k8s_anywhere_eks_amazonaws_com_cluster_v1alpha1_manifest.cluster.manifest,
      data.k8s_anywhere_eks_amazonaws_com_v_sphere_datacenter_config_v1alpha1_manifest.datacenter.manifest,
      data.k8s_anywhere_eks_amazonaws_com_flux_config_v1alpha1_manifest.flux.manifest,
    ],
    values(data.k8s_anywhere_eks_amazonaws_com_v_sphere_machine_config_v1alpha1_manifest.machines)[*].manifest,
  ))
}
