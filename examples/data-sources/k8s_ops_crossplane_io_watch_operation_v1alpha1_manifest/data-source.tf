data "k8s_ops_crossplane_io_watch_operation_v1alpha1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    operation_template = {
      spec = {
        pipeline = [
          {
            function_ref = {
              name = "example"
            }
            step = "example"
          },
        ]
      }
    }
    watch = {
      api_version = "example"
      kind        = "example"
    }
  }
}
