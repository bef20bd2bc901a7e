# Examples for the kinds of which one made up from the schema would say too little.
# The generator checks them and writes them as HCL.
---
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: shop
resources: [deployment.yaml, service.yaml]
images: [{name: web, newName: registry.example.com/web, newTag: v1.4.2}]
---
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches: [{path: replicas.yaml, target: {kind: Deployment}}]
