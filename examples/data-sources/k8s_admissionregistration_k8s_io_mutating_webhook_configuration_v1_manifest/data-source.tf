data "k8s_admissionregistration_k8s_io_mutating_webhook_configuration_v1_manifest" "example" {
  metadata = {
    name = "example"
  }
  webhooks = [
    {
      name                      = "check.example.com"
      admission_review_versions = ["v1"]
      client_config = {
        service = {
          name      = "webhook"
          namespace = "default"
        }
      }
      rules = [
        {
          api_groups   = ["apps"]
          api_versions = ["v1"]
          operations   = ["CREATE"]
          resources    = ["deployments"]
        },
      ]
      side_effects = "None"
    },
  ]
}
