data "k8s_authorization_k8s_io_self_subject_access_review_v1_manifest" "example" {
  spec = {
    resource_attributes = {
      namespace = "default"
      resource  = "pods"
      verb      = "list"
    }
  }
}
