apiVersion: playground/v1
kind: Scenario
metadata:
  name: node-drain-rack
  labels: {conformance/taints: exact}
spec:
  title: A drained rack restarts a gang, which waits until the rack is back
  until: 30s
  steps:
  - {at: 11s, drain: nodes, selector: rack=r0}
  - {at: 21s, recover: nodes, selector: rack in (r0)}
---
apiVersion: v1
kind: Node
metadata:
  name: a
  labels: {rack: r0}
status:
  allocatable: {cpu: '4', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: b
  labels: {rack: r0}
status:
  allocatable: {cpu: '4', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: c
  labels: {rack: r1}
status:
  allocatable: {cpu: '4', memory: 64Gi}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: train
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  policies:
  - {event: PodEvicted, action: RestartJob}
  tasks:
  - name: w
    replicas: 3
    template:
      spec:
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '3'}
        restartPolicy: Never
---
apiVersion: v1
kind: Pod
metadata:
  name: bare
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
  restartPolicy: Never
  nodeSelector: {kubernetes.io/hostname: a}
