apiVersion: playground/v1
kind: Scenario
metadata: {name: finished-group}
spec:
  title: The finished group that came back
  volcano: v1.7.0
  behaviour: {}
  until: 1m
  steps:
  - {at: 40s, delete: pod/etl-0}
  - {at: 40s, delete: pod/etl-1}
  - {at: 45s, patch: podgroup/etl, with: {status: {phase: Completed}}}
  expect:
  - {at: 55s, object: podgroup/etl, is: Completed}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: allocate, backfill
    tiers:
    - plugins:
      - name: priority
      - name: gang
        enablePreemptable: false
      - name: conformance
    - plugins:
      - name: overcommit
      - name: drf
        enablePreemptable: false
      - name: predicates
      - name: proportion
      - name: nodeorder
      - name: binpack
---
apiVersion: v1
kind: Node
metadata: {name: worker}
status:
  allocatable: {cpu: "8", memory: 128Gi}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: PodGroup
metadata:
  name: etl
  annotations: {playground/at: 5s}
spec:
  minMember: 2
  queue: default
  minResources: {cpu: "4"}
---
apiVersion: v1
kind: Pod
metadata:
  name: etl
  annotations: {scheduling.k8s.io/group-name: etl, playground/at: 5s, playground/count: "2", playground/run-for: 20s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: etl
    resources:
      requests: {cpu: "2"}
