apiVersion: playground/v1
kind: Scenario
metadata: {name: error-cache-by-role}
spec:
  title: Two pods of a PodGroup need different nodes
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
  name: cpu
  labels: {pool: cpu}
status:
  allocatable: {cpu: '2', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: gpu
  labels: {pool: gpu}
status:
  allocatable: {cpu: '2', memory: 64Gi}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: PodGroup
metadata:
  name: both
  annotations: {playground/at: 1s}
spec: {minMember: 2}
---
apiVersion: v1
kind: Pod
metadata:
  name: driver
  annotations: {playground/at: 1s, scheduling.k8s.io/group-name: both}
spec:
  schedulerName: volcano
  nodeSelector: {pool: cpu}
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
---
apiVersion: v1
kind: Pod
metadata:
  name: executor
  annotations: {playground/at: 1s, scheduling.k8s.io/group-name: both}
spec:
  schedulerName: volcano
  nodeSelector: {pool: gpu}
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
