apiVersion: playground/v1
kind: Scenario
metadata:
  name: daemonset-node-changes
  labels: {conformance/placement: exact}
spec:
  title: A lost label takes a DaemonSet's pod from a node, and a NoSchedule taint does not
  until: 30s
  steps:
  - {at: 11s, patch: node/a, with: {metadata: {labels: {gpu: null}}}}
  - {at: 11s, patch: node/b, with: {spec: {taints: [{key: reserved, effect: NoSchedule}]}}}
  - {at: 21s, patch: node/c, with: {metadata: {labels: {gpu: 'true'}}}}
---
apiVersion: v1
kind: Node
metadata:
  name: a
  labels: {gpu: 'true'}
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: b
  labels: {gpu: 'true'}
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: c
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
      nodeSelector: {gpu: 'true'}
      containers:
      - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
