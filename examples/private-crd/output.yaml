apiVersion: platform.example.com/v1
kind: Database
metadata:
  name: orders
  namespace: shop
spec:
  engine: postgres
  highAvailability: true
  replicas: 3
  storageGiB: 50
