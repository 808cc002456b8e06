apiVersion: playground/v1
kind: Scenario
metadata: {name: limits-ratio}
spec: {title: maxLimitRequestRatio, until: 10s}
---
apiVersion: v1
kind: Node
metadata: {name: node-a}
status:
  allocatable: {cpu: '16', memory: 64Gi}
---
apiVersion: v1
kind: LimitRange
metadata: {name: bounds}
spec:
  limits:
  - type: Container
    maxLimitRequestRatio: {cpu: '2'}
---
apiVersion: v1
kind: Pod
metadata:
  name: within
  annotations: {playground/at: 2s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
      limits: {cpu: '2'}
---
apiVersion: v1
kind: Pod
metadata:
  name: over
  annotations: {playground/at: 2s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
      limits: {cpu: '4'}
---
apiVersion: v1
kind: Pod
metadata:
  name: unlimited
  annotations: {playground/at: 2s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
