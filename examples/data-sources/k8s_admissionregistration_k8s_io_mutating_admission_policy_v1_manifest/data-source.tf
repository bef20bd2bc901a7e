data "k8s_admissionregistration_k8s_io_mutating_admission_policy_v1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    match_constraints = {
      resource_rules = [
        {
          api_groups   = ["apps"]
          api_versions = ["v1"]
          operations   = ["CREATE"]
          resources    = ["deployments"]
        },
      ]
    }
    mutations = [
      {
        apply_configuration = {
          expression = "Object{spec: Object.spec{replicas: 2}}"
        }
        patch_type = "ApplyConfiguration"
      },
    ]
    reinvocation_policy = "Never"
  }
}
