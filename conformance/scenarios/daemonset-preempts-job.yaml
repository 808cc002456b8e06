apiVersion: playground/v1
kind: Scenario
metadata:
  name: daemonset-preempts-job
  labels: {conformance/placement: exact}
spec:
  title: A critical DaemonSet takes its room from a Volcano Job, and an ordinary one waits
  until: 30s
---
apiVersion: v1
kind: Node
metadata:
  name: a
status:
  allocatable: {cpu: '4', memory: 64Gi}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: critical}
value: 1000000
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: train
  annotations: {playground/at: 1s}
spec:
  tasks:
  - name: w
    replicas: 1
    template:
      spec:
        restartPolicy: Never
        containers:
        - {name: main, image: busybox, resources: {requests: {cpu: '4'}}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: ordinary
  annotations: {playground/at: 11s}
spec:
  selector:
    matchLabels: {app: ordinary}
  template:
    metadata:
      labels: {app: ordinary}
    spec:
      containers:
      - {name: main, image: busybox, resources: {requests: {cpu: '2'}}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: critical
  annotations: {playground/at: 21s}
spec:
  selector:
    matchLabels: {app: critical}
  template:
    metadata:
      labels: {app: critical}
    spec:
      priorityClassName: critical
      containers:
      - {name: main, image: busybox, resources: {requests: {cpu: '3'}}}
