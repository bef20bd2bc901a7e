data "k8s_source_toolkit_fluxcd_io_external_artifact_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {}
}
