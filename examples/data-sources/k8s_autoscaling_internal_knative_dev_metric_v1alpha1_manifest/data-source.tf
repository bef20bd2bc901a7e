data "k8s_autoscaling_internal_knative_dev_metric_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    panic_window  = 1
    scrape_target = "example"
    stable_window = 1
  }
}
