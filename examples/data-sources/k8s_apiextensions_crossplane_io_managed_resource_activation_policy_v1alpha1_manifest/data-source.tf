data "k8s_apiextensions_crossplane_io_managed_resource_activation_policy_v1alpha1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    activate = ["example"]
  }
}
