apiVersion: playground/v1
kind: Scenario
metadata: {name: task-spec-label}
spec: {title: 'A PodGroup needs one worker, and its pod is one only by a label', until: 10s}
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
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: PodGroup
metadata:
  name: train
  annotations: {playground/at: 1s}
spec:
  minMember: 1
  minTaskMember: {worker: 1}
  queue: default
---
apiVersion: v1
kind: Pod
metadata:
  name: worker
  labels: {volcano.sh/task-spec: worker}
  annotations: {playground/at: 3s, scheduling.k8s.io/group-name: train}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
