apiVersion: playground/v1
kind: Scenario
metadata:
  name: imagelocality-init-containers
  labels: {conformance/placement: exact}
spec: {title: Only the smaller node has the image of a pod's init container, until: 10s}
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
  images:
  - names: ['models:v1']
    sizeBytes: 2000000000
---
apiVersion: v1
kind: Node
metadata: {name: large}
status:
  allocatable: {cpu: '16', memory: 64Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: serve
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  initContainers:
  - {name: unpack, image: 'models:v1'}
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
