apiVersion: playground/v1
kind: Scenario
metadata: {name: preemptable-within-job}
spec:
  title: A pod marked as not preemptable is in the way of its own job
  until: 20s
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: allocate, preempt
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
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: low}
value: 10
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 1000
---
apiVersion: v1
kind: Node
metadata: {name: 'n'}
status:
  allocatable: {cpu: '1', memory: 64Gi}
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
  name: marked
  annotations:
    playground/at: 1s
    volcano.sh/preemptable: 'false'
    scheduling.k8s.io/group-name: both
spec:
  schedulerName: volcano
  priorityClassName: low
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
---
apiVersion: v1
kind: Pod
metadata:
  name: urgent
  annotations: {playground/at: 11s, scheduling.k8s.io/group-name: both}
spec:
  schedulerName: volcano
  priorityClassName: high
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
