data "k8s_replication_controller_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    selector = {
      app = "web"
    }
    template = {
      metadata = {
        labels = {
          app = "web"
        }
      }
      spec = {
        containers = [
          {
            name  = "web"
            image = "nginx:1.29"
          },
        ]
      }
    }
  }
}
