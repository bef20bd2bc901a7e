data "k8s_authentication_k8s_io_token_review_v1_manifest" "example" {
  spec = {
    token = "change-me"
  }
}
