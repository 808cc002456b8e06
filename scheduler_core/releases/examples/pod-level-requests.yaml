apiVersion: playground/v1
kind: Scenario
metadata: {name: pod-level-requests}
spec: {title: A pod fits a node only by what its containers request, until: 10s}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: enqueue, allocate, backfill
    tiers:
    - plugins:
      - name: priority
      - name: gang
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
  name: shared
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  resources:
    requests: {cpu: '6'}
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
