apiVersion: playground/v1
kind: Scenario
metadata: {name: nominated-pods-do-not-preempt}
spec:
  title: Another pod takes the room that was made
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
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: top}
value: 2000
---
apiVersion: v1
kind: Node
metadata:
  name: first
  labels: {pool: first}
status:
  allocatable: {cpu: '1', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: second
  labels: {pool: second}
status:
  allocatable: {cpu: '1', memory: 64Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: lingering
  annotations: {playground/at: 1s, playground/stop-takes: 18s}
spec:
  schedulerName: volcano
  priorityClassName: low
  nodeSelector: {pool: first}
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
---
apiVersion: v1
kind: Pod
metadata:
  name: cheap
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  priorityClassName: low
  nodeSelector: {pool: second}
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
---
apiVersion: v1
kind: Pod
metadata:
  name: urgent
  annotations: {playground/at: 3s}
spec:
  schedulerName: volcano
  priorityClassName: high
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 100
        preference: {matchExpressions: [{key: pool, operator: In, values: [first]}]}
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
---
apiVersion: v1
kind: Pod
metadata:
  name: thief
  annotations: {playground/at: 11s}
spec:
  schedulerName: volcano
  priorityClassName: top
  nodeSelector: {pool: first}
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
