apiVersion: playground/v1
kind: Scenario
metadata: {name: replicaset-podgroup-removed}
spec:
  title: A Deployment is scaled to zero
  until: 20s
  steps:
  - {at: 11s, patch: deployment/web, with: {spec: {replicas: 0}}}
---
apiVersion: v1
kind: Node
metadata: {name: n1}
status: {allocatable: {cpu: "8", memory: 64Gi}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, annotations: {playground/at: 1s}}
spec:
  replicas: 1
  selector: {matchLabels: {app: web}}
  template:
    metadata:
      labels: {app: web}
    spec:
      schedulerName: volcano
      containers: [{name: main, image: busybox, resources: {requests: {cpu: "1"}}}]
