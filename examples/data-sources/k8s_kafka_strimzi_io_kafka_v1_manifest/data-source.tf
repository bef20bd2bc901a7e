data "k8s_kafka_strimzi_io_kafka_v1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    kafka = {
      listeners = [
        {
          name = "example"
          port = 9092
          tls  = true
          type = "internal"
        },
      ]
    }
  }
}
