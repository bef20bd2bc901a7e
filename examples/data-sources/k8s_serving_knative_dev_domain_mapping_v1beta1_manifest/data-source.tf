data "k8s_serving_knative_dev_domain_mapping_v1beta1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    ref = {
      kind = "example"
      name = "example"
    }
  }
}
