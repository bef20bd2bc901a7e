data "k8s_projectcalico_org_kube_controllers_configuration_v3_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    controllers = {}
  }
}
