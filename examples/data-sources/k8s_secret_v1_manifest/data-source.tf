data "k8s_secret_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  string_data = {
    password = "change-me"
  }
}
