data "k8s_service_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    ports = [
      {
        port        = 80
        target_port = 8080
      },
    ]
    selector = {
      app = "web"
    }
  }
}
