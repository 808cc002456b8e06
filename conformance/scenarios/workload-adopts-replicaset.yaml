apiVersion: playground/v1
kind: Scenario
metadata: {name: workload-adopts-replicaset}
spec: {title: 'A Deployment adopts a ReplicaSet, and replaces its pods', until: 20s}
---
apiVersion: v1
kind: Node
metadata: {name: node-a}
status:
  allocatable: {cpu: '16', memory: 64Gi}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: before-1
  labels: {tier: web}
  annotations: {playground/at: 1s}
spec:
  replicas: 2
  selector:
    matchLabels: {tier: web, edition: old}
  template:
    metadata:
      labels: {tier: web, edition: old, app: old}
    spec:
      schedulerName: volcano
      restartPolicy: Always
      containers:
      - name: main
        image: busybox
        resources:
          requests: {cpu: '1'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  annotations: {playground/at: 11s}
spec:
  replicas: 2
  selector:
    matchLabels: {tier: web}
  template:
    metadata:
      labels: {tier: web, app: new}
    spec:
      schedulerName: volcano
      restartPolicy: Always
      containers:
      - name: main
        image: busybox
        resources:
          requests: {cpu: '1'}
