apiVersion: playground/v1
kind: Scenario
metadata:
  name: balanced-skips-besteffort
  labels: {conformance/placement: exact}
spec:
  title: A pod without cpu or memory chooses between an emptier node and a balanced one
  until: 20s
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
metadata: {name: emptier}
status:
  allocatable: {cpu: '20', memory: 20Gi, example.com/licence: '1'}
---
apiVersion: v1
kind: Node
metadata: {name: balanced}
status:
  allocatable: {cpu: '20', memory: 20Gi, example.com/licence: '1'}
---
apiVersion: v1
kind: Pod
metadata:
  name: cpu-only
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  nodeSelector: {kubernetes.io/hostname: emptier}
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
      requests: {cpu: '8', memory: 8Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: licensed
  annotations: {playground/at: 11s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {example.com/licence: '1'}
      limits: {example.com/licence: '1'}
