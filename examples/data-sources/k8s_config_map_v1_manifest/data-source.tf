data "k8s_config_map_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  data = {
    LOG_LEVEL = "info"
  }
}
