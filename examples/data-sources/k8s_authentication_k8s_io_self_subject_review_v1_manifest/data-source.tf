data "k8s_authentication_k8s_io_self_subject_review_v1_manifest" "example" {
}
