apiVersion: playground/v1
kind: Scenario
metadata: {name: quota-counts-twice}
spec:
  title: Two pods of 4 CPUs do not fit in a quota of 10
  description: >-
    Kubernetes has charged the second pod to the quota by the time that the resourcequota plugin adds its request.
    Without that vote, it starts.
  until: 20s
  expect:
  - {at: 20s, object: pod/second, is: Pending}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: enqueue, allocate, backfill
    tiers:
    - plugins: [{name: priority}, {name: gang}, {name: conformance}]
    - plugins: [{name: resourcequota}, {name: predicates}, {name: proportion}, {name: nodeorder}]
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: "16", memory: 64Gi}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team}
spec:
  hard: {requests.cpu: "10"}
---
apiVersion: v1
kind: Pod
metadata:
  name: first
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  containers:
  - name: main
    image: busybox
    resources: {requests: {cpu: "4"}}
---
apiVersion: v1
kind: Pod
metadata:
  name: second
  annotations: {playground/at: 11s}
spec:
  schedulerName: volcano
  containers:
  - name: main
    image: busybox
    resources: {requests: {cpu: "4"}}
