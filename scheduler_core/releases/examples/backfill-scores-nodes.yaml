apiVersion: playground/v1
kind: Scenario
metadata:
  name: backfill-scores-nodes
  labels: {conformance/placement: exact}
spec:
  title: A pod that requests nothing prefers one node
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
metadata:
  name: other
  annotations: {playground/count: '15'}
status:
  allocatable: {cpu: '2', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: wanted
  labels: {pool: wanted}
status:
  allocatable: {cpu: '2', memory: 64Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: tiny
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 100
        preference: {matchExpressions: [{key: pool, operator: In, values: [wanted]}]}
  restartPolicy: Never
  containers:
  - {name: main, image: busybox}
