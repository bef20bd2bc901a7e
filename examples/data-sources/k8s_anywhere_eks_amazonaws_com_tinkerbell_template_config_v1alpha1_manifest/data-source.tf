data "k8s_anywhere_eks_amazonaws_com_tinkerbell_template_config_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    template = {
      name           = "example"
      global_timeout = 1
      id             = "example"
      tasks = [
        {
          name = "example"
          actions = [
            {
              name    = "example"
              image   = "example"
              timeout = 1
            },
          ]
          worker = "example"
        },
      ]
      version = "example"
    }
  }
}
