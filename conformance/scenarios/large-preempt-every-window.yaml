apiVersion: playground/v1
kind: Scenario
metadata: {name: large-preempt-every-window}
spec:
  title: A gang preempts on 204 nodes, with victims in every window
  until: 30s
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
metadata: {name: a-large}
status:
  allocatable: {cpu: '2', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: a-small
  annotations: {playground/count: '50'}
status:
  allocatable: {cpu: '1', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: b-large}
status:
  allocatable: {cpu: '2', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: b-small
  annotations: {playground/count: '50'}
status:
  allocatable: {cpu: '1', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: c-large}
status:
  allocatable: {cpu: '2', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: c-small
  annotations: {playground/count: '50'}
status:
  allocatable: {cpu: '1', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: d-large}
status:
  allocatable: {cpu: '2', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: d-small
  annotations: {playground/count: '50'}
status:
  allocatable: {cpu: '1', memory: 64Gi}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: PodGroup
metadata:
  name: cheap
  annotations: {playground/at: 11s}
spec: {minMember: 1, priorityClassName: low}
---
apiVersion: v1
kind: Pod
metadata:
  name: cheap
  annotations:
    playground/at: 11s
    playground/count: '4'
    scheduling.k8s.io/group-name: cheap
spec:
  schedulerName: volcano
  priorityClassName: low
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '2'}}}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: gang
  annotations: {playground/at: 21s}
spec:
  schedulerName: volcano
  priorityClassName: high
  tasks:
  - name: w
    replicas: 2
    template:
      spec:
        priorityClassName: high
        restartPolicy: Never
        containers:
        - {name: main, image: busybox, resources: {requests: {cpu: '2'}}}
