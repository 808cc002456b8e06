apiVersion: playground/v1
kind: Scenario
metadata: {name: quota-stuck-terminating}
spec:
  title: A pod that is stuck Terminating stops counting once the quota is counted anew
  until: 30s
  steps:
  - {at: 11s, delete: pod/zombie}
  - {at: 20s, delete: pod/other}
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
  hard: {requests.cpu: '5'}
---
apiVersion: v1
kind: Pod
metadata:
  name: zombie
  annotations: {playground/at: 2s, playground/stop-takes: never}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '4'}
  terminationGracePeriodSeconds: 2
---
apiVersion: v1
kind: Pod
metadata:
  name: other
  annotations: {playground/at: 2s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
---
apiVersion: v1
kind: Pod
metadata:
  name: early
  annotations: {playground/at: 13s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '4'}
---
apiVersion: v1
kind: Pod
metadata:
  name: late
  annotations: {playground/at: 23s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '4'}
