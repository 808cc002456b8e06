apiVersion: playground/v1
kind: Scenario
metadata:
  name: nominated-node-first
  labels: {conformance/placement: exact}
spec:
  title: A better node comes while a gang waits for its victims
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
metadata:
  name: freed
  labels: {pool: a}
status:
  allocatable: {cpu: '2', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: slow
  labels: {pool: b}
status:
  allocatable: {cpu: '2', memory: 64Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: quick
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  priorityClassName: low
  nodeSelector: {pool: a}
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '2'}}}
---
apiVersion: v1
kind: Pod
metadata:
  name: lingering
  annotations: {playground/at: 1s, playground/stop-takes: 10s}
spec:
  schedulerName: volcano
  priorityClassName: low
  nodeSelector: {pool: b}
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '2'}}}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: gang
  annotations: {playground/at: 3s}
spec:
  schedulerName: volcano
  priorityClassName: high
  tasks:
  - name: a
    replicas: 1
    template:
      spec:
        priorityClassName: high
        nodeSelector: {pool: a}
        restartPolicy: Never
        containers:
        - {name: main, image: busybox, resources: {requests: {cpu: '2'}}}
  - name: b
    replicas: 1
    template:
      spec:
        priorityClassName: high
        nodeSelector: {pool: b}
        restartPolicy: Never
        containers:
        - {name: main, image: busybox, resources: {requests: {cpu: '2'}}}
---
apiVersion: v1
kind: Node
metadata:
  name: better
  labels: {pool: a}
  annotations: {playground/at: 11s}
status:
  allocatable: {cpu: '16', memory: 64Gi}
