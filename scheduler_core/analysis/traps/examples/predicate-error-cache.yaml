apiVersion: playground/v1
kind: Scenario
metadata: {name: predicate-error-cache}
spec:
  title: A gang that is spread over two zones waits on an empty cluster
  description: >-
    Each zone refuses one pod while it is ahead of the other, and is then not asked again. With
    predicateErrorCacheEnable set to false in the arguments of allocate, all 8 pods start.
  until: 20s
  expect:
  - {at: 20s, object: vcjob/train, is: Pending}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: enqueue, allocate, backfill
    tiers:
    - plugins: [{name: priority}, {name: gang}, {name: conformance}]
    - plugins: [{name: predicates}, {name: proportion}, {name: nodeorder}]
---
apiVersion: v1
kind: Node
metadata: {name: a, labels: {zone: a}}
status:
  allocatable: {cpu: "16", memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: b, labels: {zone: b}}
status:
  allocatable: {cpu: "16", memory: 64Gi}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: train
  annotations: {playground/at: 1s}
spec:
  tasks:
  - name: worker
    replicas: 8
    template:
      metadata:
        labels: {app: train}
      spec:
        topologySpreadConstraints:
        - {maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: train}}}
        containers:
        - name: main
          image: busybox
          resources: {requests: {cpu: "1"}}
