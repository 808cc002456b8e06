apiVersion: playground/v1
kind: Scenario
metadata: {name: workload-rollout-min-ready}
spec: {title: A rollout waits for minReadySeconds after each new pod, until: 50s}
---
apiVersion: v1
kind: Node
metadata: {name: node-a}
status:
  allocatable: {cpu: '16', memory: 64Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  annotations: {playground/at: 1s}
spec:
  replicas: 2
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  minReadySeconds: 12
  selector:
    matchLabels: {tier: web}
  template:
    metadata:
      labels: {tier: web, app: old}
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
  annotations: {playground/at: 21s}
spec:
  replicas: 2
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  minReadySeconds: 12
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
