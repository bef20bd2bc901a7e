data "k8s_endpoints_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  subsets = [
    {
      addresses = [
        {
          ip = "192.0.2.10"
        },
      ]
      ports = [
        {
          port = 8080
        },
      ]
    },
  ]
}
