data "k8s_eventing_keda_sh_cluster_cloud_event_source_v1alpha1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    destination = {}
  }
}
