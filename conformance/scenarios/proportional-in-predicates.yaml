apiVersion: playground/v1
kind: Scenario
metadata: {name: proportional-in-predicates}
spec: {title: predicates keeps CPUs for idle GPUs up to v1.12, until: 20s}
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
          predicate.ProportionalEnable: true
          predicate.resources: nvidia.com/gpu
          predicate.resources.nvidia.com/gpu.cpu: 3
          predicate.resources.nvidia.com/gpu.memory: 8
---
apiVersion: v1
kind: Node
metadata: {name: node-a}
status:
  allocatable: {cpu: '8', memory: 64Gi, nvidia.com/gpu: '2'}
---
apiVersion: v1
kind: Pod
metadata:
  name: small
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
---
apiVersion: v1
kind: Pod
metadata:
  name: large
  annotations: {playground/at: 3s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '4'}
---
apiVersion: v1
kind: Pod
metadata:
  name: train
  annotations: {playground/at: 11s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '4', nvidia.com/gpu: '1'}
      limits: {nvidia.com/gpu: '1'}
