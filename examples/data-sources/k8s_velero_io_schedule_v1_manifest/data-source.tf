data "k8s_velero_io_schedule_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    schedule = "example"
    template = {}
  }
}
