data "k8s_storagemigration_k8s_io_storage_version_migration_v1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    resource = {
      group    = "apps"
      resource = "deployments"
    }
  }
}
