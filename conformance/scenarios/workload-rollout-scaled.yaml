apiVersion: playground/v1
kind: Scenario
metadata: {name: workload-rollout-scaled}
spec:
  title: A Deployment is scaled in the middle of a rollout that is stuck
  until: 30s
  steps:
  - at: 21s
    patch: deployment/web
    with:
      spec: {replicas: 15}
---
apiVersion: v1
kind: Node
metadata: {name: node-a}
status:
  allocatable: {cpu: '32', memory: 64Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  annotations: {playground/at: 1s}
spec:
  replicas: 10
  strategy:
    rollingUpdate: {maxSurge: 3, maxUnavailable: 2}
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
  annotations: {playground/at: 11s}
spec:
  replicas: 10
  strategy:
    rollingUpdate: {maxSurge: 3, maxUnavailable: 2}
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
      nodeSelector: {pool: absent}
