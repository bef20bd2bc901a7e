data "k8s_keda_sh_scaled_object_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    scale_target_ref = {
      name = "example"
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
