data "k8s_kustomize_toolkit_fluxcd_io_kustomization_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    interval = "10m"
    prune    = true
    source_ref = {
      kind = "OCIRepository"
      name = "example"
    }
  }
}
