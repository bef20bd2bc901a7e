data "k8s_batch_job_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    template = {
      spec = {
        containers = [
          {
            name    = "report"
            command = ["date"]
            image   = "busybox:1.37"
          },
        ]
        restart_policy = "Never"
      }
    }
  }
}
