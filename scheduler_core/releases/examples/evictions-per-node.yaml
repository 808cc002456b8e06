apiVersion: playground/v1
kind: Scenario
metadata: {name: evictions-per-node}
spec:
  title: The first node that is tried frees too little of the queue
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
      - name: proportion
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
  name: roomy
  labels: {pool: roomy}
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: tight
  labels: {pool: tight}
status:
  allocatable: {cpu: '3', memory: 64Gi}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: a}
spec: {weight: 1, capability: {cpu: '4'}}
---
apiVersion: v1
kind: Pod
metadata:
  name: small
  annotations: {playground/at: 1s, scheduling.volcano.sh/queue-name: a}
spec:
  schedulerName: volcano
  priorityClassName: low
  nodeSelector: {pool: roomy}
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
---
apiVersion: v1
kind: Pod
metadata:
  name: large
  annotations: {playground/at: 1s, scheduling.volcano.sh/queue-name: a}
spec:
  schedulerName: volcano
  priorityClassName: low
  nodeSelector: {pool: tight}
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '3'}}}
---
apiVersion: v1
kind: Pod
metadata:
  name: urgent
  annotations: {playground/at: 11s, scheduling.volcano.sh/queue-name: a}
spec:
  schedulerName: volcano
  priorityClassName: high
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 100
        preference: {matchExpressions: [{key: pool, operator: In, values: [roomy]}]}
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '3'}}}
