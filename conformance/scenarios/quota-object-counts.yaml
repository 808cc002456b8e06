apiVersion: playground/v1
kind: Scenario
metadata: {name: quota-object-counts}
spec: {title: A quota counts Deployments and Kubernetes Jobs, until: 10s}
---
apiVersion: v1
kind: Node
metadata: {name: node-a}
status:
  allocatable: {cpu: '16', memory: 64Gi}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team}
spec:
  hard: {count/deployments.apps: '1', count/jobs.batch: '1'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: a
  annotations: {playground/at: 2s}
spec:
  replicas: 1
  selector:
    matchLabels: {tier: a}
  template:
    metadata:
      labels: {tier: a, app: a}
    spec:
      schedulerName: volcano
      restartPolicy: Always
      containers:
      - name: main
        image: busybox
        resources:
          requests: {cpu: '1'}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: c
  annotations: {playground/at: 2s}
spec:
  template:
    metadata:
      labels: {app: c}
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
kind: Deployment
metadata:
  name: b
  annotations: {playground/at: 3s}
spec:
  replicas: 1
  selector:
    matchLabels: {tier: b}
  template:
    metadata:
      labels: {tier: b, app: b}
    spec:
      schedulerName: volcano
      restartPolicy: Always
      containers:
      - name: main
        image: busybox
        resources:
          requests: {cpu: '1'}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: d
  annotations: {playground/at: 3s}
spec:
  template:
    metadata:
      labels: {app: d}
    spec:
      schedulerName: volcano
      restartPolicy: Never
      containers:
      - name: main
        image: busybox
        resources:
          requests: {cpu: '1'}
