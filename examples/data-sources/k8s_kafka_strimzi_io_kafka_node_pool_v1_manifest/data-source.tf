data "k8s_kafka_strimzi_io_kafka_node_pool_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    replicas = 1
    roles    = ["controller"]
    storage = {
      type = "ephemeral"
    }
  }
}
