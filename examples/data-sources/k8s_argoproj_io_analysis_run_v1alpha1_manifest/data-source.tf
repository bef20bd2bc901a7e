data "k8s_argoproj_io_analysis_run_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    metrics = [
      {
        name     = "example"
        provider = {}
      },
    ]
  }
}
