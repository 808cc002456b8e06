apiVersion: playground/v1
kind: Scenario
metadata: {name: limits-defaults-and-bounds}
spec: {title: 'A LimitRange fills in requests, and bounds containers and pods', until: 10s}
---
apiVersion: v1
kind: Node
metadata: {name: node-a}
status:
  allocatable: {cpu: '4', memory: 64Gi}
---
apiVersion: v1
kind: LimitRange
metadata: {name: bounds}
spec:
  limits:
  - type: Container
    default: {cpu: '2'}
    min: {cpu: 500m}
  - type: Pod
    max: {cpu: '3'}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: silent
  annotations: {playground/at: 2s}
spec:
  schedulerName: volcano
  minAvailable: 1
  tasks:
  - name: w
    replicas: 3
    template:
      spec:
        schedulerName: volcano
        restartPolicy: Never
        containers:
        - name: main
          image: busybox
          resources: {}
---
apiVersion: v1
kind: Pod
metadata:
  name: small
  annotations: {playground/at: 2s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: 100m}
---
apiVersion: v1
kind: Pod
metadata:
  name: large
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
