apiVersion: playground/v1
kind: Scenario
metadata:
  name: nodeorder-counts-sidecars
  labels: {conformance/placement: exact}
spec: {title: One node's pod is the larger only with its sidecar, until: 20s}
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
metadata: {name: node-a}
status:
  allocatable: {cpu: '16', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: node-b}
status:
  allocatable: {cpu: '16', memory: 64Gi}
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
      requests: {cpu: '3'}
    restartPolicy: Always
  nodeSelector: {kubernetes.io/hostname: node-a}
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '3'}
---
apiVersion: v1
kind: Pod
metadata:
  name: plain
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  nodeSelector: {kubernetes.io/hostname: node-b}
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '4'}
---
apiVersion: v1
kind: Pod
metadata:
  name: next
  annotations: {playground/at: 11s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
