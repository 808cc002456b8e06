apiVersion: playground/v1
kind: Scenario
metadata:
  name: daemonset-rollout
spec:
  title: One DaemonSet is replaced a node at a time, and another surges
  until: 40s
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
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: plain
  annotations: {playground/at: 1s}
spec:
  selector:
    matchLabels: {app: plain}
  template:
    metadata:
      labels: {app: plain}
    spec:
      containers:
      - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: surging
  annotations: {playground/at: 1s}
spec:
  selector:
    matchLabels: {app: surging}
  template:
    metadata:
      labels: {app: surging}
    spec:
      containers:
      - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: plain
  annotations: {playground/at: 11s}
spec:
  selector:
    matchLabels: {app: plain}
  template:
    metadata:
      labels: {app: plain}
      annotations: {playground/start-takes: 10s}
    spec:
      containers:
      - {name: main, image: busybox, resources: {requests: {cpu: '2'}}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: surging
  annotations: {playground/at: 11s}
spec:
  updateStrategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
  selector:
    matchLabels: {app: surging}
  template:
    metadata:
      labels: {app: surging}
      annotations: {playground/start-takes: 10s}
    spec:
      containers:
      - {name: main, image: busybox, resources: {requests: {cpu: '2'}}}
