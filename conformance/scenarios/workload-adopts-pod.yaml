apiVersion: playground/v1
kind: Scenario
metadata: {name: workload-adopts-pod}
spec:
  title: A ReplicaSet adopts a pod that has no owner
  until: 20s
  steps:
  - {at: 11s, delete: replicaset/web-1}
---
apiVersion: v1
kind: Node
metadata: {name: node-a}
status:
  allocatable: {cpu: '16', memory: 64Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: web-0
  labels: {tier: web, app: web}
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: web-1
  annotations: {playground/at: 3s}
spec:
  replicas: 3
  selector:
    matchLabels: {tier: web}
  template:
    metadata:
      labels: {tier: web, app: web}
    spec:
      schedulerName: volcano
      restartPolicy: Always
      containers:
      - name: main
        image: busybox
        resources:
          requests: {cpu: '1'}
