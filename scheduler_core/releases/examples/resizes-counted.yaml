apiVersion: playground/v1
kind: Scenario
metadata: {name: resizes-counted}
spec:
  title: A pod has been made smaller, and its kubelet has yet to follow
  until: 20s
  steps:
  - at: 11s
    patch: pod/shrinks
    with:
      status:
        containerStatuses:
        - name: main
          image: busybox
          state:
            running: {}
          resources:
            requests: {cpu: '3'}
          allocatedResources: {cpu: '3'}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: allocate
    tiers:
    - plugins:
      - name: predicates
---
apiVersion: v1
kind: Node
metadata: {name: node-a}
status:
  allocatable: {cpu: '4', memory: 64Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: shrinks
  annotations: {playground/at: 1s}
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
  name: new
  annotations: {playground/at: 13s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '2'}
