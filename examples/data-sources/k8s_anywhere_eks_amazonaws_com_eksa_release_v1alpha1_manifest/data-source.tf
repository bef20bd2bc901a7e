data "k8s_anywhere_eks_amazonaws_com_eksa_release_v1alpha1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    bundle_manifest_url = "example"
    bundles_ref = {
      api_version = "example"
      name        = "example"
      namespace   = "example"
    }
    git_commit   = "example"
    release_date = "example"
    version      = "example"
  }
}
