apiVersion: playground/v1
kind: Scenario
metadata: {name: idle-nodes-first}
spec:
  title: The preferred node has room only once a stuck pod has gone
  until: 20s
  steps:
  - {at: 11s, delete: pod/stuck}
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
  name: haunted
  labels: {pool: haunted}
status:
  allocatable: {cpu: '2', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: idle}
status:
  allocatable: {cpu: '2', memory: 64Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: stuck
  annotations: {playground/at: 1s, playground/stop-takes: never}
spec:
  schedulerName: volcano
  nodeSelector: {pool: haunted}
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '2'}}}
---
apiVersion: v1
kind: Pod
metadata:
  name: new
  annotations: {playground/at: 13s}
spec:
  schedulerName: volcano
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 100
        preference: {matchExpressions: [{key: pool, operator: In, values: [haunted]}]}
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '2'}}}
