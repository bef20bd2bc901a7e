data "k8s_postgresql_cnpg_io_cluster_image_catalog_v1_manifest" "example" {
  metadata = {
    name = "example"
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
