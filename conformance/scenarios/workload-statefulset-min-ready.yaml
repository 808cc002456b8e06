apiVersion: playground/v1
kind: Scenario
metadata: {name: workload-statefulset-min-ready}
spec: {title: A StatefulSet makes each pod only once the one before is available, until: 30s}
---
apiVersion: v1
kind: Node
metadata: {name: node-a}
status:
  allocatable: {cpu: '16', memory: 64Gi}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
  annotations: {playground/at: 1s}
spec:
  replicas: 3
  minReadySeconds: 10
  selector:
    matchLabels: {tier: db}
  template:
    metadata:
      labels: {tier: db, app: db}
    spec:
      schedulerName: volcano
      restartPolicy: Always
      containers:
      - name: main
        image: busybox
        resources:
          requests: {cpu: '1'}
