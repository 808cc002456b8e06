apiVersion: playground/v1
kind: Scenario
metadata:
  name: node-drain-budget
  labels: {conformance/placement: exact}
spec:
  title: A drain evicts one pod at a time, as each replacement turns Ready
  until: 40s
  steps:
  - {at: 21s, drain: node/a}
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: '4', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: b
  annotations: {playground/at: 11s}
status:
  allocatable: {cpu: '4', memory: 64Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  annotations: {playground/at: 1s}
spec:
  replicas: 3
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
      annotations: {playground/start-takes: 12s}
    spec:
      containers:
      - name: main
        image: busybox
        resources:
          requests: {cpu: '1'}
      restartPolicy: Always
      schedulerName: volcano
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: web
  annotations: {playground/at: 1s}
spec:
  selector:
    matchLabels: {app: web}
  minAvailable: 2
