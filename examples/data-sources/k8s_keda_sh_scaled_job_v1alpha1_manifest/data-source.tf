data "k8s_keda_sh_scaled_job_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    job_target_ref = {
      template = {}
    }
    triggers = [
      {
        metadata = {
          someKey1 = "example"
        }
        type = "example"
      },
    ]
  }
}
