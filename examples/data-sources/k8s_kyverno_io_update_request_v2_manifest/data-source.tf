data "k8s_kyverno_io_update_request_v2_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    context           = {}
    delete_downstream = true
    policy            = "example"
    resource          = {}
    rule              = "example"
  }
}
