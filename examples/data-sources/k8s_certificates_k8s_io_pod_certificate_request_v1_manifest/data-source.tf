data "k8s_certificates_k8s_io_pod_certificate_request_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    node_name            = "node-1"
    node_uid             = "5d3c1f0a-0000-4000-8000-000000000003"
    pod_name             = "web"
    pod_uid              = "5d3c1f0a-0000-4000-8000-000000000001"
    service_account_name = "web"
    service_account_uid  = "5d3c1f0a-0000-4000-8000-000000000002"
    signer_name          = "example.com/signer"
    stub_pkcs10_request  = "MH8wMwIBADAAMCowBQYDK2VwAyEAfdwBoBZLGeGExlZM1x22651d4dse/f7dZUt2kDgVw7qgADAFBgMrZXADQQD/RuccAXZS5vZqJtPn0wINL95CjnvhfNQTxIf1ZapuNY3SljlTUHzdFVrlo/nN8UocMYB/XIX7m8QcL9zmoq8D"
  }
}
