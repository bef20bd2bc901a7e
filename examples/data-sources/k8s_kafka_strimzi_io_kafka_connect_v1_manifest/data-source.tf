data "k8s_kafka_strimzi_io_kafka_connect_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    bootstrap_servers    = "example"
    config_storage_topic = "example"
    group_id             = "example"
    offset_storage_topic = "example"
    replicas             = 1
    status_storage_topic = "example"
  }
}
