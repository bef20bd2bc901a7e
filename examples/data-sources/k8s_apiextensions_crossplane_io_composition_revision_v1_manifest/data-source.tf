data "k8s_apiextensions_crossplane_io_composition_revision_v1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    composite_type_ref = {
      api_version = "example"
      kind        = "example"
    }
    revision = 1
  }
}
