data "k8s_persistent_volume_v1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    access_modes = ["ReadWriteMany"]
    capacity = {
      storage = "10Gi"
    }
    nfs = {
      path   = "/exports"
      server = "nfs.example.com"
    }
  }
}
