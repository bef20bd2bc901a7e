data "k8s_networking_k8s_io_ingress_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    rules = [
      {
        host = "www.example.com"
        http = {
          paths = [
            {
              backend = {
                service = {
                  name = "web"
                  port = {
                    number = 80
                  }
                }
              }
              path      = "/"
              path_type = "Prefix"
            },
          ]
        }
      },
    ]
  }
}
