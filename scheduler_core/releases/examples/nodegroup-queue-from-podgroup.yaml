apiVersion: playground/v1
kind: Scenario
metadata: {name: nodegroup-queue-from-podgroup}
spec: {title: A pod that names no queue comes to a node in a group, until: 10s}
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
      - name: nodegroup
---
apiVersion: v1
kind: Node
metadata:
  name: node-a
  labels: {volcano.sh/nodegroup-name: gpu}
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: plain
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
