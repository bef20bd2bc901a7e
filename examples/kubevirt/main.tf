# A KubeVirt VM on a data volume, with its placement and DNS settings.

terraform {
  required_providers {
    k8s = { source = "terraform.local/kindform/k8s" }
  }
}

data "k8s_kubevirt_io_virtual_machine_v1_manifest" "builder" {
  metadata = { name = "builder", namespace = "vms" }
  spec = {
    run_strategy = "Always"

    data_volume_templates = [{
      metadata = { name = "builder-root" }
      spec = {
        source  = { http = { url = "https://images.example.com/debian-13.qcow2" } }
        storage = { resources = { requests = { storage = "40Gi" } } }
      }
    }]

    template = {
      metadata = { labels = { app = "builder" } }
      spec = {
        domain = {
          cpu    = { cores = 4 }
          memory = { guest = "8Gi" }
          devices = {
            disks      = [{ name = "root", disk = { bus = "virtio" } }]
            interfaces = [{ name = "default", masquerade = {} }]
          }
        }
        networks = [{ name = "default", pod = {} }]
        volumes  = [{ name = "root", data_volume = { name = "builder-root" } }]

        affinity = {
          node_affinity = {
            required_during_scheduling_ignored_during_execution = {
              node_selector_terms = [{
                match_expressions = [{ key = "example.com/pool", operator = "In", values = ["metal"] }]
              }]
            }
          }
        }
        tolerations = [{ key = "example.com/dedicated", operator = "Equal", value = "vms", effect = "NoSchedule" }]

        dns_policy = "None"
        dns_config = {
          nameservers = ["192.0.2.53"]
          searches    = ["vms.example.com"]
          options     = [{ name = "ndots", value = "2" }]
        }
      }
    }
  }
}

output "yaml" {
  value = data.k8s_kubevirt_io_virtual_machine_v1_manifest.builder.yaml
}
