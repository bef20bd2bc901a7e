data "k8s_service_account_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  automount_service_account_token = false
}
