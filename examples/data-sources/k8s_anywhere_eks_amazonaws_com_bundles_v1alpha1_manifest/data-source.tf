data "k8s_anywhere_eks_amazonaws_com_bundles_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    cli_max_version = "example"
    cli_min_version = "example"
    number          = 1
    versions_bundles = [
      {
        bootstrap = {
          metadata   = {}
          components = {}
          controller = {}
          kube_proxy = {}
          version    = "example"
        }
        bottlerocket_host_containers = {
          admin             = {}
          control           = {}
          kubeadm_bootstrap = {}
        }
        cert_manager = {
          acmesolver      = {}
          cainjector      = {}
          controller      = {}
          manifest        = {}
          startupapicheck = {}
          webhook         = {}
        }
        cilium = {
          cilium   = {}
          operator = {}
        }
        cluster_api = {
          metadata   = {}
          components = {}
          controller = {}
          kube_proxy = {}
          version    = "example"
        }
        control_plane = {
          metadata   = {}
          components = {}
          controller = {}
          kube_proxy = {}
          version    = "example"
        }
        docker = {
          metadata         = {}
          cluster_template = {}
          components       = {}
          kube_proxy       = {}
          manager          = {}
          version          = "example"
        }
        eks_d = {}
        eksa = {
          cli_tools            = {}
          cluster_controller   = {}
          components           = {}
          diagnostic_collector = {}
        }
        etcdadm_bootstrap = {
          metadata   = {}
          components = {}
          controller = {}
          kube_proxy = {}
          version    = "example"
        }
        etcdadm_controller = {
          metadata   = {}
          components = {}
          controller = {}
          kube_proxy = {}
          version    = "example"
        }
        flux = {
          helm_controller         = {}
          kustomize_controller    = {}
          notification_controller = {}
          source_controller       = {}
        }
        kindnetd = {
          manifest = {}
        }
        kube_version = "example"
        package_controller = {
          package_controller = {}
          token_refresher    = {}
        }
        vsphere = {
          metadata               = {}
          cluster_api_controller = {}
          cluster_template       = {}
          components             = {}
          kube_proxy             = {}
          kube_vip               = {}
          manager                = {}
          version                = "example"
        }
      },
    ]
  }
}
