apiVersion: playground/v1
kind: Scenario
metadata:
  name: node-affinity-normalized
  labels: {conformance/placement: exact}
spec: {title: 'A pod slightly prefers a small node, and a large one is empty', until: 10s}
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
      - name: nodeorder
---
apiVersion: v1
kind: Node
metadata:
  name: small
  labels: {disk: ssd}
status:
  allocatable: {cpu: '4', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: large}
status:
  allocatable: {cpu: '64', memory: 64Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: web
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 10
        preference:
          matchExpressions:
          - key: disk
            operator: In
            values: [ssd]
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '3'}
