data "k8s_cluster_x_k8s_io_cluster_class_v1beta2_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    control_plane = {
      template_ref = {
        api_version = "a.aaa/aa"
        kind        = "example"
        name        = "example"
      }
    }
    infrastructure = {
      template_ref = {
        api_version = "aa.aaa/a"
        kind        = "example"
        name        = "example"
      }
    }
  }
}
