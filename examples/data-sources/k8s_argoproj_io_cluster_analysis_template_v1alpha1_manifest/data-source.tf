data "k8s_argoproj_io_cluster_analysis_template_v1alpha1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {}
}
