data "k8s_apps_controller_revision_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  data = {
    replicas = 2
  }
  revision = 1
}
