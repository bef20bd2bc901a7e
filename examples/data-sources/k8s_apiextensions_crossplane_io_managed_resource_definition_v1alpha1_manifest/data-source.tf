data "k8s_apiextensions_crossplane_io_managed_resource_definition_v1alpha1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    group = "example"
    names = {
      kind   = "example"
      plural = "example"
    }
    versions = [
      {
        name    = "example"
        served  = true
        storage = true
      },
    ]
  }
}
