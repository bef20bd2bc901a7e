data "k8s_kubevirt_io_kube_virt_v1alpha3_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {}
}
