apiVersion: playground/v1
kind: Scenario
metadata: {name: sidecars-counted}
spec: {title: A pod fits a node only without its sidecar, until: 10s}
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
  name: meshed
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  initContainers:
  - name: proxy
    image: busybox
    resources:
      requests: {cpu: '2'}
    restartPolicy: Always
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '3'}
