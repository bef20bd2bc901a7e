data "k8s_postgresql_cnpg_io_pooler_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    cluster = {
      name = "example"
    }
    pgbouncer = {}
  }
}
