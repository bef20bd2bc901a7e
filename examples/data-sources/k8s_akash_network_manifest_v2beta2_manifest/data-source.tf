data "k8s_akash_network_manifest_v2beta2_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    group = {
      name = "default"
      services = [
        {
          name  = "web"
          count = 1
          expose = [
            {
              global = true
              port   = 80
              proto  = "TCP"
            },
          ]
          image = "nginx:1.29"
          resources = {
            cpu = {
              units = 500
            }
            memory = {
              size = "536870912"
            }
          }
        },
      ]
    }
  }
}
