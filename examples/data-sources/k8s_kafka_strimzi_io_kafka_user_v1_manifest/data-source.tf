data "k8s_kafka_strimzi_io_kafka_user_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {}
}
