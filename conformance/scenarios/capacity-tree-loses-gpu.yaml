apiVersion: playground/v1
kind: Scenario
metadata: {name: capacity-tree-loses-gpu}
spec:
  title: A node loses a GPU that a queue's capability counts on
  until: 20s
  steps:
  - at: 11s
    patch: node/node-a
    with:
      status:
        allocatable: {nvidia.com/gpu: '3'}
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
      - name: capacity
        enableHierarchy: true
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
  capability: {nvidia.com/gpu: '4'}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: b}
spec: {weight: 1}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: before
  annotations: {playground/at: 1s}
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
            requests: {cpu: '1'}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: after
  annotations: {playground/at: 13s}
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
            requests: {cpu: '1'}
