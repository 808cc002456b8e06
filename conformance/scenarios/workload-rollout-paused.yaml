apiVersion: playground/v1
kind: Scenario
metadata: {name: workload-rollout-paused}
spec:
  title: A paused Deployment scales, and takes up no template
  until: 30s
  steps:
  - at: 20s
    patch: deployment/web
    with:
      spec: {paused: false}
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
  name: idle
  annotations: {playground/at: 1s}
spec:
  replicas: 2
  paused: true
  selector:
    matchLabels: {tier: idle}
  template:
    metadata:
      labels: {tier: idle, app: idle}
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
  annotations: {playground/at: 1s}
spec:
  replicas: 2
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
  replicas: 3
  paused: true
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
