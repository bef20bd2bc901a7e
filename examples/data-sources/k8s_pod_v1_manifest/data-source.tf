data "k8s_pod_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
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
