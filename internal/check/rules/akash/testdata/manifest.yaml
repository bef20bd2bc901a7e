objects:
  m:
    apiVersion: akash.network/v2beta2
    kind: Manifest
    metadata:
      name: mid8ioqua8hfpan26lgmn620na7f5a2l45m5ehamjv20i
      labels: {akash.network/lease.id.owner: akash1v4uxzmtsd3jj6ar9deskuapd95kj6tfd97dauw, akash.network/lease.id.dseq: "7"}
    spec:
      lease_id: {owner: akash1v4uxzmtsd3jj6ar9deskuapd95kj6tfd97dauw, provider: akash1v4uxzmtsd3jj6urjdamxjer9wgkj6tfd0zv5m4, dseq: "7", gseq: 1, oseq: 1}
      group:
        services:
          - name: web
            image: nginx
            count: 2
            env: [A=b=c, EMPTY]
            resources:
              id: 1
              cpu: {units: 500}
              memory: {size: "536870912"}
              storage: [{name: data, size: "1073741824", attributes: [{key: persistent, value: "true"}]}]
            params: {storage: [{name: data, mount: /data}]}
            expose: [{port: 80, proto: tcp, global: true, hosts: [a.example.com]}]
cases:
  - set: {m.spec.lease_id: null}
    errors: {m.spec.lease_id: is required}
  - set: {m.spec.lease_id.owner: akash1v4uxzmtsd3jj6ar9deskuapd95kj6tfd97dauq, m.spec.lease_id.provider: cosmos1v4uxzmtsd3jj6ar9deskuapd95kj6tfdg9q695}
    errors: {m.spec.lease_id.owner: checksum, m.spec.lease_id.provider: akash1}
  - set: {m.spec.lease_id.dseq: "-1", m.spec.lease_id.gseq: 4294967296, m.spec.lease_id.oseq: null}
    errors: {m.spec.lease_id.dseq: 64 bits, m.spec.lease_id.gseq: to 4294967295, m.spec.lease_id.oseq: is required}
  - set: {m.spec.lease_id.dseq: "18204577"}
    warnings: {m.metadata.name: mr4joterrlian698njt1braf26tsuf319p4dur80bfuh2, m.metadata.labels.akash.network/lease.id.dseq: same as spec.lease_id.dseq}
  - set: {m.metadata.labels: null}
    warnings: {m.metadata.labels: akash.network/lease.id.owner and akash.network/lease.id.dseq}
  - set: {m.spec.group.services: []}
    errors: {m.spec.group.services: at least 1}
  - set: {m.spec.group.services.0.name: 1st, m.spec.group.services.0.image: null, m.spec.group.services.0.env: [=a, A B=c]}
    errors:
      m.spec.group.services.0.name: begin with a letter
      m.spec.group.services.0.image: is required
      m.spec.group.services.0.env.0: NAME=value
      m.spec.group.services.0.env.1: NAME=value
  - set:
      m.spec.group.services.1: {name: web, image: a, resources: {cpu: {units: 10}, memory: {size: "1048576"}}, expose: [{port: 1, hosts: [a.example.com]}]}
    errors: {m.spec.group.services.1.name: must differ, m.spec.group.services.1.expose.0.hosts.0: must differ}
    warnings: {m.spec.group.services.1.count: no replica, m.spec.group.services.1.resources.id: at least 1}
  - set: {m.spec.group.services.0.resources.cpu.units: 0.5, m.spec.group.services.0.count: -1, m.spec.group.services.0.resources.memory.size: 512Mi}
    errors:
      m.spec.group.services.0.resources.cpu.units: whole number from 10
      m.spec.group.services.0.count: whole number from 1
      m.spec.group.services.0.resources.memory.size: without a unit
  - set: {m.spec.group.services.0.resources.storage.0.size: "1024", m.spec.group.services.0.count: 51, m.spec.group.services.0.resources.memory.size: "9999999999999"}
    errors: {m.spec.group.services.0.resources.storage.0.size: 5 MiB}
    warnings: {m.spec.group.services.0.count: at most 50, m.spec.group.services.0.resources.memory.size: 2 TiB}
  - set: {m.spec.group.services.0.resources: null, m.spec.group.services.0.params: null}
    errors: {m.spec.group.services.0.resources: is required}
  - set: {m.spec.group.services.0.resources.gpu: {units: 0, attributes: [{key: 1x}]}}
    errors: {m.spec.group.services.0.resources.gpu.attributes: unless units, m.spec.group.services.0.resources.gpu.attributes.0.key: begin with a letter}
  - set:
      m.spec.group.services.0.expose.0: {port: 70000, external_port: -1, proto: HTTP, hosts: ["https://a"], http_options: {read_timeout: -1, next_cases: ["", "418"]}}
    errors:
      m.spec.group.services.0.expose.0.port: from 1 to 65535
      m.spec.group.services.0.expose.0.external_port: from 0 to 65535
      m.spec.group.services.0.expose.0.proto: UDP
      m.spec.group.services.0.expose.0.hosts.0: host name
      m.spec.group.services.0.expose.0.http_options.read_timeout: from 0
      m.spec.group.services.0.expose.0.http_options.next_cases.0: empty
    warnings: {m.spec.group.services.0.expose.0.http_options.next_cases.1: timeout}
  - set: {m.spec.group.services.0.params.storage.0: {name: other, mount: data}}
    errors: {m.spec.group.services.0.params.storage.0.name: resources.storage, m.spec.group.services.0.params.storage.0.mount: absolute}
