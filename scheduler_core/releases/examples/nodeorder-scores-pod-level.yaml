apiVersion: playground/v1
kind: Scenario
metadata:
  name: nodeorder-scores-pod-level
  labels: {conformance/placement: exact}
spec: {title: A pod with a small container and a large pod-level request, until: 20s}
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
metadata: {name: small}
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: large}
status:
  allocatable: {cpu: '32', memory: 64Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: plain
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  nodeSelector: {kubernetes.io/hostname: large}
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '8'}
---
apiVersion: v1
kind: Pod
metadata:
  name: shared
  annotations: {playground/at: 11s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  resources:
    requests: {cpu: '7'}
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: 100m}
