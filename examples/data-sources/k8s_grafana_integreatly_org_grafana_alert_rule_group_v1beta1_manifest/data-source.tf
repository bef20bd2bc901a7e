data "k8s_grafana_integreatly_org_grafana_alert_rule_group_v1beta1_manifest" "example" {
  metadata = {
    name      = "example"
    namespace = "default"
  }
  spec = {
    instance_selector = {}
    interval          = "1h"
    rules = [
      {
        condition = "example"
        data = [
          {},
        ]
        exec_err_state = "OK"
        no_data_state  = "Alerting"
        title          = "example"
        uid            = "example"
      },
    ]
  }
}
