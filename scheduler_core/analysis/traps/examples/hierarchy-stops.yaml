apiVersion: playground/v1
kind: Scenario
metadata: {name: hierarchy-stops}
spec:
  title: One GPU fails, and no queue starts a job
  description: >-
    Queue big may hold all 8 GPUs. Once the cluster has 7, that is more than root has, and capacity refuses a job
    that needs no GPU in another queue.
  volcano: v1.12.2
  until: 20s
  steps:
  - {at: 5s, patch: node/a, with: {status: {allocatable: {nvidia.com/gpu: "7"}}}}
  expect:
  - {at: 20s, object: vcjob/small, is: Pending}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: enqueue, allocate, backfill
    tiers:
    - plugins: [{name: priority}, {name: gang}, {name: conformance}]
    - plugins: [{name: predicates}, {name: capacity, enableHierarchy: true}, {name: nodeorder}]
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: "16", memory: 64Gi, nvidia.com/gpu: "8"}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: big}
spec:
  capability: {nvidia.com/gpu: "8"}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: other}
spec:
  weight: 1
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: small
  annotations: {playground/at: 11s}
spec:
  queue: other
  tasks:
  - name: worker
    replicas: 1
    template:
      spec:
        containers:
        - name: main
          image: busybox
          resources: {requests: {cpu: "1"}}
