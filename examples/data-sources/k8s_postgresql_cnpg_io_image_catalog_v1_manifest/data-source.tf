data "k8s_postgresql_cnpg_io_image_catalog_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    images = [
      {
        image = "example"
        major = 10
      },
    ]
  }
}
