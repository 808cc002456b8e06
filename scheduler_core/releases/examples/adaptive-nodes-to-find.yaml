apiVersion: playground/v1
kind: Scenario
metadata:
  name: adaptive-nodes-to-find
  labels: {conformance/placement: exact}
spec:
  title: The first search of 252 nodes does not reach the last
  until: 20s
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
  name: a-first
  labels: {pool: first}
status:
  allocatable: {cpu: '2', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: 'n'
  annotations: {playground/count: '250'}
status:
  allocatable: {cpu: '2', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: z-last
  labels: {pool: last}
status:
  allocatable: {cpu: '2', memory: 64Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: choosy
  annotations: {playground/at: 11s}
spec:
  schedulerName: volcano
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 50
        preference: {matchExpressions: [{key: pool, operator: In, values: [first]}]}
      - weight: 100
        preference: {matchExpressions: [{key: pool, operator: In, values: [last]}]}
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
