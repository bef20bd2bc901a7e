data "k8s_apiextensions_crossplane_io_composite_resource_definition_v1_manifest" "example" {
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
        name          = "example"
        referenceable = true
        served        = true
      },
    ]
  }
}
