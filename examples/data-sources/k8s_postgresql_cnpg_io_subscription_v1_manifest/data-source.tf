data "k8s_postgresql_cnpg_io_subscription_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    name                  = "example"
    cluster               = {}
    dbname                = "example"
    external_cluster_name = "example"
    publication_name      = "example"
  }
}
