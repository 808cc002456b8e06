apiVersion: playground/v1
kind: Scenario
metadata: {name: gpushare-in-predicates}
spec: {title: Shared GPU memory is checked by predicates up to v1.8, until: 10s}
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
        arguments:
          predicate.GPUSharingEnable: true
---
apiVersion: v1
kind: Node
metadata: {name: node-a}
status:
  allocatable: {cpu: '8', memory: 64Gi, volcano.sh/gpu-memory: '32000', volcano.sh/gpu-number: '2'}
---
apiVersion: v1
kind: Pod
metadata:
  name: fits
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1', volcano.sh/gpu-memory: '10000'}
      limits: {volcano.sh/gpu-memory: '10000'}
---
apiVersion: v1
kind: Pod
metadata:
  name: too-large
  annotations: {playground/at: 3s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1', volcano.sh/gpu-memory: '20000'}
      limits: {volcano.sh/gpu-memory: '20000'}
