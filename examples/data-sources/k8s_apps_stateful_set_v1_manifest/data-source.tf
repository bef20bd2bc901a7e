data "k8s_apps_stateful_set_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    selector = {
      match_labels = {
        app = "web"
      }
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
