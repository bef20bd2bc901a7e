data "k8s_postgresql_cnpg_io_database_role_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    name    = "example"
    cluster = {}
  }
}
