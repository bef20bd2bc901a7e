data "k8s_postgresql_cnpg_io_failover_quorum_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
}
