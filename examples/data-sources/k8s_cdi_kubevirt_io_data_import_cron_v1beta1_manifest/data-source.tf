data "k8s_cdi_kubevirt_io_data_import_cron_v1beta1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    managed_data_source = "example"
    schedule            = "example"
    template = {
      spec = {}
    }
  }
}
