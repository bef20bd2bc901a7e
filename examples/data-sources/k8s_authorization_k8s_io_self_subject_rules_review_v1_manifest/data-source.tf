data "k8s_authorization_k8s_io_self_subject_rules_review_v1_manifest" "example" {
  spec = {
    namespace = "default"
  }
}
