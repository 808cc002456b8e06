apiVersion: playground/v1
kind: Scenario
metadata:
  name: daemonset-of-volcano
  labels: {conformance/placement: exact}
spec:
  title: Volcano places a DaemonSet's pods as one PodGroup
  until: 20s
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
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: small
status:
  allocatable: {cpu: '1', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: late
  annotations: {playground/at: 11s}
status:
  allocatable: {cpu: '8', memory: 64Gi}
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
      schedulerName: volcano
      containers:
      - {name: main, image: busybox, resources: {requests: {cpu: '2'}}}
