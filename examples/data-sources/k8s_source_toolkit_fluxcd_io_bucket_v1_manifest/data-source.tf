data "k8s_source_toolkit_fluxcd_io_bucket_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    bucket_name = "example"
    endpoint    = "example"
    interval    = "10m"
  }
}
