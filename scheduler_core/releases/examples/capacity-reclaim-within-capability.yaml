apiVersion: playground/v1
kind: Scenario
metadata: {name: capacity-reclaim-within-capability}
spec: {title: A queue deserves the GPUs of a pod whose CPUs it may not have, until: 20s}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: allocate, backfill, reclaim
    tiers:
    - plugins:
      - name: priority
      - name: gang
    - plugins:
      - name: predicates
      - name: capacity
---
apiVersion: v1
kind: Node
metadata: {name: node-a}
status:
  allocatable: {cpu: '8', memory: 64Gi, nvidia.com/gpu: '4'}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: a}
spec:
  weight: 1
  deserved: {nvidia.com/gpu: '2'}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: b}
spec:
  weight: 1
  deserved: {cpu: '2', nvidia.com/gpu: '2'}
  capability: {cpu: '2', nvidia.com/gpu: '4'}
---
apiVersion: v1
kind: Pod
metadata:
  name: borrower
  annotations: {playground/at: 1s, scheduling.volcano.sh/queue-name: a}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '4', nvidia.com/gpu: '4'}
      limits: {nvidia.com/gpu: '4'}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: large
  annotations: {playground/at: 11s}
spec:
  schedulerName: volcano
  queue: b
  tasks:
  - name: w
    replicas: 1
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '4', nvidia.com/gpu: '2'}
            limits: {nvidia.com/gpu: '2'}
