apiVersion: playground/v1
kind: Scenario
metadata: {name: pod-takes-grace-period}
spec:
  title: A drained pod holds its room for its whole grace period
  until: 30s
  steps:
  - {at: 11s, drain: node/a}
  - {at: 13s, recover: node/a}
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: '4', memory: 64Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: slow
  annotations: {playground/at: 1s, playground/stop-takes: grace-period}
spec:
  schedulerName: volcano
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '3'}
  restartPolicy: Never
  terminationGracePeriodSeconds: 12
---
apiVersion: v1
kind: Pod
metadata:
  name: next
  annotations: {playground/at: 3s}
spec:
  schedulerName: volcano
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '3'}
  restartPolicy: Never
