apiVersion: playground/v1
kind: Scenario
metadata:
  name: balanced-scores-improvement
  labels: {conformance/placement: exact}
spec: {title: 'A pod would even out one node, and leave another the better balanced', until: 20s}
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
metadata: {name: uneven}
status:
  allocatable: {cpu: '20', memory: 20Gi}
---
apiVersion: v1
kind: Node
metadata: {name: balanced}
status:
  allocatable: {cpu: '20', memory: 20Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: cpu-only
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  nodeSelector: {kubernetes.io/hostname: uneven}
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '12'}
---
apiVersion: v1
kind: Pod
metadata:
  name: even
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  nodeSelector: {kubernetes.io/hostname: balanced}
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '7', memory: 7Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: cache
  annotations: {playground/at: 11s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {memory: 4Gi}
