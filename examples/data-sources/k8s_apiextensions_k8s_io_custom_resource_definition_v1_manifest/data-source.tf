data "k8s_apiextensions_k8s_io_custom_resource_definition_v1_manifest" "example" {
  metadata = {
    name = "notes.example.com"
  }
  spec = {
    group = "example.com"
    names = {
      kind   = "Note"
      plural = "notes"
    }
    scope = "Namespaced"
    versions = [
      {
        name = "v1"
        schema = {
          open_api_v3_schema = {
            properties = {
              text = {
                type = "string"
              }
            }
            type = "object"
          }
        }
        served  = true
        storage = true
      },
    ]
  }
}
