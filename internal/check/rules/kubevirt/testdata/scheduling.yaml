objects:
  i:
    apiVersion: kubevirt.io/v1
    kind: VirtualMachineInstance
    metadata: {name: a}
    spec:
      domain: {memory: {guest: 1Gi}, devices: {}}
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms: [{matchExpressions: [{key: cores, operator: Gt, values: ["8"]}]}]
          preferredDuringSchedulingIgnoredDuringExecution:
            - {weight: 100, preference: {matchFields: [{key: metadata.name, operator: In, values: [n1]}]}}
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - {weight: 1, podAffinityTerm: {topologyKey: zone, labelSelector: {matchLabels: {app: db}}}}
      topologySpreadConstraints:
        - {maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule}
        - {maxSkew: 1, topologyKey: zone, whenUnsatisfiable: ScheduleAnyway}
      tolerations: [{operator: Exists}]
cases:
  - set: {i.spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms: []}
    errors: {i.spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms: at least 1 item}
  - set:
      i.spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms.0.matchExpressions:
        [{key: a b, operator: Lt, values: ["1", "2"]}, {key: a, operator: Equal}]
    errors:
      i.spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms.0.matchExpressions.0.key: label key
      i.spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms.0.matchExpressions.0.values: exactly 1
      i.spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms.0.matchExpressions.1.operator: '"Gt" or "Lt"'
  - set:
      i.spec.affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution.0:
        {weight: 101, preference: {matchFields: [{key: name, operator: Exists, values: [N1]}]}}
    errors:
      i.spec.affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution.0.weight: from 1 to 100
      i.spec.affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution.0.preference.matchFields.0.key: metadata.name
      i.spec.affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution.0.preference.matchFields.0.operator: NotIn
      i.spec.affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution.0.preference.matchFields.0.values.0: DNS name
  - set: {i.spec.affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution.0: {weight: 0, podAffinityTerm: {topologyKey: ""}}}
    errors:
      i.spec.affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution.0.weight: from 1 to 100
      i.spec.affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution.0.podAffinityTerm.topologyKey: label key
  - set:
      i.spec.affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution.0:
        topologyKey: zone
        namespaces: [a.b]
        labelSelector: {matchExpressions: [{key: app, operator: In, values: [a b]}]}
        namespaceSelector: {matchLabels: {team: a b}}
    errors:
      i.spec.affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution.0.namespaces.0: lower-case
      i.spec.affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution.0.labelSelector.matchExpressions.0.values.0: label value
      i.spec.affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution.0.namespaceSelector.matchLabels.team: label value
  - set:
      i.spec.topologySpreadConstraints.0:
        {maxSkew: 0, topologyKey: zone, whenUnsatisfiable: Never, nodeTaintsPolicy: honor, labelSelector: {matchExpressions: [{key: a, operator: In}]}}
    errors:
      i.spec.topologySpreadConstraints.0.maxSkew: at least 1
      i.spec.topologySpreadConstraints.0.whenUnsatisfiable: DoNotSchedule
      i.spec.topologySpreadConstraints.0.nodeTaintsPolicy: Honor
      i.spec.topologySpreadConstraints.0.labelSelector.matchExpressions.0.values: is required
  - set: {i.spec.tolerations.0: {operator: Equals, effect: Evict}}
    errors: {i.spec.tolerations.0.operator: Exists, i.spec.tolerations.0.effect: NoExecute}
