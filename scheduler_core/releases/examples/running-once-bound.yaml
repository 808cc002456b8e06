apiVersion: playground/v1
kind: Scenario
metadata: {name: running-once-bound}
spec:
  title: A PodGroup whose pod has just been given a node
  until: 10s
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: allocate, backfill
    tiers:
    - plugins:
      - name: priority
      - name: gang
    - plugins:
      - name: predicates
      - name: nodeorder
---
apiVersion: v1
kind: Node
metadata: {name: 'n'}
status:
  allocatable: {cpu: '2', memory: 64Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: one
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
