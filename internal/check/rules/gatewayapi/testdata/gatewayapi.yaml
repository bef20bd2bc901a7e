objects:
  gateway:
    apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: {name: a}
    spec:
      gatewayClassName: a
      listeners: [{name: a, port: 443, protocol: HTTPS, tls: {certificateRefs: [{name: a}]}}]
  http:
    apiVersion: gateway.networking.k8s.io/v1beta1
    kind: HTTPRoute
    metadata: {name: a}
    spec:
      parentRefs: [{name: a, sectionName: a}, {name: a, sectionName: b}]
      rules: [{matches: [{path: {value: /a%20b/..c}}], backendRefs: [{name: a, port: 80}, {name: a, group: example.com}]}]
  grpc: {apiVersion: gateway.networking.k8s.io/v1, kind: GRPCRoute, metadata: {name: a}, spec: {rules: [{backendRefs: [{name: a, port: 80}]}]}}
  tcp: {apiVersion: gateway.networking.k8s.io/v1, kind: TCPRoute, metadata: {name: a}, spec: {rules: [{backendRefs: [{name: a, port: 80}]}]}}
cases:
  - set: {gateway.spec.listeners.1: {name: b, port: 443, protocol: HTTPS}}
    errors: {gateway.spec.listeners.1: must differ}
  - set: {gateway.spec.listeners.1: {name: b, port: 443, protocol: HTTPS, hostname: b.example.com}}
  - set: {gateway.spec.listeners.0.protocol: TCP, gateway.spec.listeners.0.hostname: a.example.com}
    errors: {gateway.spec.listeners.0.tls: left out, gateway.spec.listeners.0.hostname: left out}
  - set: {gateway.spec.listeners.0.tls: {mode: Passthrough}}
    errors: {gateway.spec.listeners.0.tls.mode: Terminate}
  - set: {gateway.spec.listeners.0.tls: {}}
    errors: {gateway.spec.listeners.0.tls: certificateRefs or options}
  - set: {gateway.spec.listeners.0: {name: a, port: 1, protocol: TLS}}
    errors: {gateway.spec.listeners.0.tls: is required}
  - set: {http.spec.parentRefs.1.sectionName: a}
    errors: {http.spec.parentRefs.1: same parent}
  - set: {http.spec.parentRefs.0.sectionName: null, grpc.spec.parentRefs: [{name: a}, {name: a, namespace: b}]}
    errors: {http.spec.parentRefs.1: same parent}
  - set: {http.spec.rules.0.backendRefs.0.port: null, grpc.spec.rules.0.backendRefs.0.port: null, tcp.spec.rules.0.backendRefs.0.port: null}
    errors: {http.spec.rules.0.backendRefs.0.port: Service, grpc.spec.rules.0.backendRefs.0.port: Service, tcp.spec.rules.0.backendRefs.0.port: Service}
  - set: {http.spec.rules.0.matches: [{path: {value: a}}, {path: {value: /a/..}}, {path: {value: "/a?b"}}, {path: {value: "a?b", type: RegularExpression}}]}
    errors:
      http.spec.rules.0.matches.0.path.value: begin with /
      http.spec.rules.0.matches.1.path.value: segment
      http.spec.rules.0.matches.2.path.value: characters
  - set: {grpc.spec.rules.0.filters: [{type: RequestHeaderModifier, responseHeaderModifier: {}}, {type: RequestHeaderModifier, requestHeaderModifier: {}}]}
    errors:
      grpc.spec.rules.0.filters.0.requestHeaderModifier: is required
      grpc.spec.rules.0.filters.0.responseHeaderModifier: left out
      grpc.spec.rules.0.filters.1.type: must differ
  - set: {http.spec.rules.0.filters: [{type: RequestMirror, requestMirror: {backendRef: {name: a}, percent: 1, fraction: {numerator: 101}}}]}
    errors:
      http.spec.rules.0.filters.0.requestMirror.backendRef.port: Service
      http.spec.rules.0.filters.0.requestMirror.fraction: together with percent
      http.spec.rules.0.filters.0.requestMirror.fraction.numerator: at most denominator
  - set: {http.spec.rules.0.filters: [{type: RequestRedirect, requestRedirect: {scheme: https}}, {type: URLRewrite, urlRewrite: {path: {type: ReplaceFullPath}}}]}
    errors:
      http.spec.rules.0.filters.0.requestRedirect: together with backendRefs
      http.spec.rules.0.filters.1: the redirect
      http.spec.rules.0.filters.1.urlRewrite.path.replaceFullPath: is required
  - set: {http.spec.rules.0.filters: [{type: URLRewrite, urlRewrite: {path: {type: ReplacePrefixMatch, replacePrefixMatch: /}}}], http.spec.rules.0.matches.0.path.type: Exact}
    errors: {http.spec.rules.0.filters.0.urlRewrite.path: PathPrefix}
  - set: {http.spec.rules.0.filters: [{type: CORS, cors: {allowMethods: ["*", GET]}}]}
    errors: {http.spec.rules.0.filters.0.cors.allowMethods: alone}
  - set: {http.spec.rules.0.timeouts: {request: 1m, backendRequest: 61s}}
    errors: {http.spec.rules.0.timeouts.backendRequest: at most request}
  - set: {http.spec.rules.0.timeouts: {request: 0s, backendRequest: 61s}}
