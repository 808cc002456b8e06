apiVersion: playground/v1
kind: Scenario
metadata: {name: workload-statefulset-partition}
spec:
  title: A pod below the partition comes back from the old template
  until: 30s
  steps:
  - {at: 21s, delete: pod/db-0}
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
  updateStrategy:
    rollingUpdate: {partition: 2}
  podManagementPolicy: Parallel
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
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
  annotations: {playground/at: 11s}
spec:
  replicas: 3
  updateStrategy:
    rollingUpdate: {partition: 2}
  podManagementPolicy: Parallel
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
      nodeSelector: {pool: absent}
