data "k8s_kafka_strimzi_io_kafka_mirror_maker2_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    mirrors = [
      {
        source = {
          alias             = "example"
          bootstrap_servers = "example"
        }
      },
    ]
    replicas = 1
    target = {
      alias                = "example"
      bootstrap_servers    = "example"
      config_storage_topic = "example"
      group_id             = "example"
      offset_storage_topic = "example"
      status_storage_topic = "example"
    }
  }
}
