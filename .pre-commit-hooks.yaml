# The hook needs terraform-provider-k8s on PATH. It checks whole folders, since CRDs and
# kustomizations bear on other files; name yours, and any options, in args.
- id: k8s-check
  name: Check Kubernetes manifests
  entry: terraform-provider-k8s check
  args: [.]
  language: system
  always_run: true # a commit that only deletes a file can break a kustomization
  pass_filenames: false
