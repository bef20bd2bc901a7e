data "k8s_certificates_k8s_io_certificate_signing_request_v1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    request     = "LS0tLS1CRUdJTiBDRVJUSUZJQ0FURSBSRVFVRVNULS0tLS0KTUlHUk1FVUNBUUF3RWpFUU1BNEdBMVVFQXd3SFpYaGhiWEJzWlRBcU1BVUdBeXRsY0FNaEFIM2NBYUFXU3huaApoTVpXVE5jZHR1dWRYZUhiSHYzKzNXVkxkcEE0RmNPNm9BQXdCUVlESzJWd0EwRUFJTCtERVlyMjVDdXRSWDVxCmNXQXNsOW5FYVpVLzloZzN2Vk14UGtXVXBDMDM1YmEzcFpsR3JpRlFCN0Q3c0g5ajFadUNHT05EU0RuRXA5c3oKYkZ0L0FBPT0KLS0tLS1FTkQgQ0VSVElGSUNBVEUgUkVRVUVTVC0tLS0tCg=="
    signer_name = "example.com/signer"
    usages      = ["client auth"]
  }
}
