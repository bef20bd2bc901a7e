data "k8s_kafka_strimzi_io_kafka_bridge_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    bootstrap_servers = "example"
    replicas          = 1
  }
}
