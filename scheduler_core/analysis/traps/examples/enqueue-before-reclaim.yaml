apiVersion: playground/v1
kind: Scenario
metadata: {name: enqueue-before-reclaim}
spec:
  title: A queue cannot get its half back from a full cluster
  description: >-
    overcommit refuses to enqueue the second job, so reclaim never looks at it. Without that vote, it reclaims and
    starts.
  until: 20s
  expect:
  - {at: 20s, object: vcjob/second, is: Pending}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: enqueue, allocate, reclaim, backfill
    tiers:
    - plugins: [{name: priority}, {name: gang}, {name: conformance}]
    - plugins: [{name: overcommit}, {name: predicates}, {name: proportion}, {name: nodeorder}]
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: "8", memory: 64Gi}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: one}
spec:
  weight: 1
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: two}
spec:
  weight: 1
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
    replicas: 8
    template:
      spec:
        containers:
        - name: main
          image: busybox
          resources: {requests: {cpu: "1"}}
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
    replicas: 2
    template:
      spec:
        containers:
        - name: main
          image: busybox
          resources: {requests: {cpu: "1"}}
