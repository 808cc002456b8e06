apiVersion: playground/v1
kind: Scenario
metadata:
  name: daemonset-matching-nodes
  labels: {conformance/placement: exact}
spec:
  title: A DaemonSet has a pod on each node that it matches, also on one that joins later
  until: 20s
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
  name: cordoned
  labels: {gpu: 'true'}
spec: {unschedulable: true}
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: tainted
  labels: {gpu: 'true'}
spec: {taints: [{key: reserved, effect: NoSchedule}]}
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: unlabelled
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: small
  labels: {gpu: 'true'}
status:
  allocatable: {cpu: '1', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: late
  labels: {gpu: 'true'}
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
      nodeSelector: {gpu: 'true'}
      containers:
      - {name: main, image: busybox, resources: {requests: {cpu: '2'}}}
