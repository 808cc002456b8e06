apiVersion: playground/v1
kind: Scenario
metadata: {name: stuck-terminating}
spec:
  title: A gang waits for a pod that never goes, and keeps a small job off the idle node
  description: >-
    The pod `old` is deleted at 3s and stays Terminating. The gang is given its room and the idle node, and binds
    neither.
  until: 20s
  steps:
  - {at: 3s, delete: pod/old}
  expect:
  - {at: 20s, object: vcjob/gang, is: Pending}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: enqueue, allocate, backfill
    tiers:
    - plugins: [{name: priority}, {name: gang}, {name: conformance}]
    - plugins: [{name: predicates}, {name: nodeorder}]
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: "4", memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: b}
status:
  allocatable: {cpu: "4", memory: 64Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: old
  annotations: {playground/at: 1s, playground/stop-takes: never}
spec:
  schedulerName: volcano
  terminationGracePeriodSeconds: 5
  containers:
  - name: main
    image: busybox
    resources: {requests: {cpu: "4"}}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: gang
  annotations: {playground/at: 11s}
spec:
  tasks:
  - name: worker
    replicas: 2
    template:
      spec:
        containers:
        - name: main
          image: busybox
          resources: {requests: {cpu: "4"}}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: small
  annotations: {playground/at: 14s}
spec:
  tasks:
  - name: worker
    replicas: 1
    template:
      spec:
        containers:
        - name: main
          image: busybox
          resources: {requests: {cpu: "1"}}
