apiVersion: playground/v1
kind: Scenario
metadata:
  name: daemonset-new-node
  labels: {conformance/placement: exact}
spec:
  title: A new node carries the DaemonSet's pod, and is too small for the job
  until: 30s
---
apiVersion: v1
kind: Node
metadata:
  name: a
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: b
  annotations: {playground/at: 11s}
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: c
  annotations: {playground/at: 21s}
status:
  allocatable: {cpu: '9', memory: 64Gi}
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: agent
  annotations: {playground/at: 1s}
spec:
  selector:
    matchLabels: {app: agent}
  template:
    metadata:
      labels: {app: agent}
    spec:
      containers:
      - {name: main, image: busybox, resources: {requests: {cpu: '2'}}}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: train
  annotations: {playground/at: 13s}
spec:
  tasks:
  - name: w
    replicas: 1
    template:
      spec:
        restartPolicy: Never
        containers:
        - {name: main, image: busybox, resources: {requests: {cpu: '7'}}}
