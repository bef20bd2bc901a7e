data "k8s_argoproj_io_experiment_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    templates = [
      {
        name     = "example"
        selector = {}
        template = {}
      },
    ]
  }
}
