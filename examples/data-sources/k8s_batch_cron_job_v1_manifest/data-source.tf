data "k8s_batch_cron_job_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    job_template = {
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
    schedule = "0 3 * * *"
  }
}
