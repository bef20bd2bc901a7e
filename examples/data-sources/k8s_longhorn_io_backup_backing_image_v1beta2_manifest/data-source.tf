data "k8s_longhorn_io_backup_backing_image_v1beta2_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    backing_image = "example"
    user_created  = true
  }
}
