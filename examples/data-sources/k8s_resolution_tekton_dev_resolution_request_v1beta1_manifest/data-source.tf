data "k8s_resolution_tekton_dev_resolution_request_v1beta1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {}
}
