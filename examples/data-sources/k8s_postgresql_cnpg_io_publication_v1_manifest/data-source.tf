data "k8s_postgresql_cnpg_io_publication_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    name    = "example"
    cluster = {}
    dbname  = "example"
    target  = {}
  }
}
