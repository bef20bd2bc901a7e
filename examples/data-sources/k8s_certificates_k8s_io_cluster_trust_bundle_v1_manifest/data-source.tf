data "k8s_certificates_k8s_io_cluster_trust_bundle_v1_manifest" "example" {
  metadata = {
    name = "example"
  }
  spec = {
    trust_bundle = <<-EOT
      -----BEGIN CERTIFICATE-----
      MIIBODCB66ADAgECAhQS/zhv+EnXaTdnHGnE9uzeeZUndDAFBgMrZXAwEjEQMA4G
      A1UEAwwHZXhhbXBsZTAeFw0yNzAxMDIwNzUwNDBaFw0zNjEyMzAwNzUwNDBaMBIx
      EDAOBgNVBAMMB2V4YW1wbGUwKjAFBgMrZXADIQB93AGgFksZ4YTGVkzXHbbrnV3h
      2x79/t1lS3aQOBXDuqNTMFEwHQYDVR0OBBYEFNQ/SbE+A+zSfTvH56m6a7TaRHZ+
      MB8GA1UdIwQYMBaAFNQ/SbE+A+zSfTvH56m6a7TaRHZ+MA8GA1UdEwEB/wQFMAMB
      Af8wBQYDK2VwA0EAL9V0C6P/9Gz5ERmZQJpLYpSqhm24xTr2uB6Wji9PGe48BZAq
      hkam1C5PqmJENgXmAmzhE7dRtP/bBkA+j+trBA==
      -----END CERTIFICATE-----
    EOT
  }
}
