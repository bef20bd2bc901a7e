data "k8s_authorization_k8s_io_local_subject_access_review_v1_manifest" "example" {
  metadata = {
    namespace = "default"
  }
  spec = {
    resource_attributes = {
      namespace = "default"
      resource  = "pods"
      verb      = "list"
    }
    user = "system:serviceaccount:default:web"
  }
}
