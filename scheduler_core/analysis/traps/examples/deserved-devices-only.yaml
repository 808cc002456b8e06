apiVersion: playground/v1
kind: Scenario
metadata: {name: deserved-devices-only}
spec:
  title: A queue that deserves 2 GPUs and holds none does not reclaim
  description: >-
    Its pod requests a CPU too, and the queue deserves none. With cpu in its deserved, or on a later release, it
    reclaims and starts.
  volcano: v1.12.2
  until: 20s
  expect:
  - {at: 20s, object: vcjob/second, is: Pending}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: allocate, reclaim, backfill
    tiers:
    - plugins: [{name: priority}, {name: gang}, {name: conformance}]
    - plugins: [{name: predicates}, {name: capacity}, {name: nodeorder}]
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: "32", memory: 64Gi, nvidia.com/gpu: "4"}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: one}
spec:
  deserved: {nvidia.com/gpu: "2"}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: two}
spec:
  deserved: {nvidia.com/gpu: "2"}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: first
  annotations: {playground/at: 1s}
spec:
  queue: one
  minAvailable: 1
  tasks:
  - name: worker
    replicas: 4
    template:
      spec:
        containers:
        - name: main
          image: busybox
          resources: {requests: {cpu: "1", nvidia.com/gpu: "1"}, limits: {nvidia.com/gpu: "1"}}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: second
  annotations: {playground/at: 11s}
spec:
  queue: two
  tasks:
  - name: worker
    replicas: 1
    template:
      spec:
        containers:
        - name: main
          image: busybox
          resources: {requests: {cpu: "1", nvidia.com/gpu: "1"}, limits: {nvidia.com/gpu: "1"}}
