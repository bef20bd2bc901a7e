data "k8s_source_toolkit_fluxcd_io_oci_repository_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    interval = "10m"
    url      = "oci://"
  }
}
