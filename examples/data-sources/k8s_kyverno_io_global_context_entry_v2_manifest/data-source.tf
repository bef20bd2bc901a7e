data "k8s_kyverno_io_global_context_entry_v2_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    kubernetes_resource = {
      resource = "example"
      version  = "example"
    }
  }
}
