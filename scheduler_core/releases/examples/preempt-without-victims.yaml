apiVersion: playground/v1
kind: Scenario
metadata: {name: preempt-without-victims}
spec:
  title: Half of a gang fits on an empty node
  until: 20s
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
metadata:
  name: busy
  labels: {pool: busy}
status:
  allocatable: {cpu: '2', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: empty}
status:
  allocatable: {cpu: '2', memory: 64Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: cheap
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  priorityClassName: low
  nodeSelector: {pool: busy}
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '2'}}}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: gang
  annotations: {playground/at: 11s}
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
