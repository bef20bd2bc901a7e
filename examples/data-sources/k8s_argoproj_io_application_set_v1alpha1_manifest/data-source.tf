data "k8s_argoproj_io_application_set_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    generators = [
      {},
    ]
    template = {
      metadata = {}
      spec = {
        destination = {}
        project     = "example"
      }
    }
  }
}
