apiVersion: playground/v1
kind: Scenario
metadata: {name: backfill-takes-pipelined}
spec:
  title: preempt comes upon a pod that requests nothing before backfill does
  until: 10s
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: allocate, preempt, backfill
    tiers:
    - plugins:
      - name: priority
      - name: gang
        enablePreemptable: false
        enableJobStarving: false
    - plugins:
      - name: predicates
      - name: nodeorder
---
apiVersion: v1
kind: Node
metadata: {name: 'n'}
status:
  allocatable: {cpu: '2', memory: 64Gi}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: PodGroup
metadata:
  name: both
  annotations: {playground/at: 1s}
spec: {minMember: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: sized
  annotations: {playground/at: 1s, scheduling.k8s.io/group-name: both}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
---
apiVersion: v1
kind: Pod
metadata:
  name: huge
  annotations: {playground/at: 1s, scheduling.k8s.io/group-name: both}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '4'}}}
---
apiVersion: v1
kind: Pod
metadata:
  name: tiny
  annotations: {playground/at: 3s, scheduling.k8s.io/group-name: both}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - {name: main, image: busybox}
