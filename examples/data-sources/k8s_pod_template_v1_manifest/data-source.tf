data "k8s_pod_template_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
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
