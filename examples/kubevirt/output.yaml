apiVersion: kubevirt.io/v1
kind: VirtualMachine
metadata:
  name: builder
  namespace: vms
spec:
  dataVolumeTemplates:
  - metadata:
      name: builder-root
    spec:
      source:
        http:
          url: https://images.example.com/debian-13.qcow2
      storage:
        resources:
          requests:
            storage: 40Gi
  runStrategy: Always
  template:
    metadata:
      labels:
        app: builder
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: example.com/pool
                operator: In
                values:
                - metal
      dnsConfig:
        nameservers:
        - "192.0.2.53"
        options:
        - name: ndots
          value: "2"
        searches:
        - vms.example.com
      dnsPolicy: None
      domain:
        cpu:
          cores: 4
        devices:
          disks:
          - disk:
              bus: virtio
            name: root
          interfaces:
          - masquerade: {}
            name: default
        memory:
          guest: 8Gi
      networks:
      - name: default
        pod: {}
      tolerations:
      - effect: NoSchedule
        key: example.com/dedicated
        operator: Equal
        value: vms
      volumes:
      - dataVolume:
          name: builder-root
        name: root
