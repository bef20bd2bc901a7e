data "k8s_containerregistry_azure_upbound_io_cache_rule_v1beta1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    for_provider = {
      source_repo = "example"
      target_repo = "example"
    }
  }
}
