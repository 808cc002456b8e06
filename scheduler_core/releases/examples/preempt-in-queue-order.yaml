apiVersion: playground/v1
kind: Scenario
metadata: {name: preempt-in-queue-order}
spec:
  title: Two queues would both rather preempt on the same node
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
  name: best
  labels: {pool: best}
status:
  allocatable: {cpu: '3', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: other
  labels: {pool: other}
status:
  allocatable: {cpu: '3', memory: 64Gi}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: blue}
spec: {weight: 1}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: PodGroup
metadata:
  name: cheap-blue
  annotations: {playground/at: 1s}
spec: {minMember: 1, queue: blue, priorityClassName: low}
---
apiVersion: v1
kind: Pod
metadata:
  name: cheap-blue-0
  annotations: {playground/at: 1s, scheduling.k8s.io/group-name: cheap-blue}
spec:
  schedulerName: volcano
  priorityClassName: low
  nodeSelector: {pool: best}
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
---
apiVersion: v1
kind: Pod
metadata:
  name: cheap-blue-1
  annotations: {playground/at: 1s, scheduling.k8s.io/group-name: cheap-blue}
spec:
  schedulerName: volcano
  priorityClassName: low
  nodeSelector: {pool: other}
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
---
apiVersion: v1
kind: Pod
metadata:
  name: urgent-blue
  annotations: {playground/at: 11s, scheduling.volcano.sh/queue-name: blue}
spec:
  schedulerName: volcano
  priorityClassName: high
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 100
        preference: {matchExpressions: [{key: pool, operator: In, values: [best]}]}
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '2'}}}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: green}
spec: {weight: 1}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: PodGroup
metadata:
  name: cheap-green
  annotations: {playground/at: 1s}
spec: {minMember: 1, queue: green, priorityClassName: low}
---
apiVersion: v1
kind: Pod
metadata:
  name: cheap-green-0
  annotations: {playground/at: 1s, scheduling.k8s.io/group-name: cheap-green}
spec:
  schedulerName: volcano
  priorityClassName: low
  nodeSelector: {pool: best}
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
---
apiVersion: v1
kind: Pod
metadata:
  name: cheap-green-1
  annotations: {playground/at: 1s, scheduling.k8s.io/group-name: cheap-green}
spec:
  schedulerName: volcano
  priorityClassName: low
  nodeSelector: {pool: other}
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
---
apiVersion: v1
kind: Pod
metadata:
  name: urgent-green
  annotations: {playground/at: 11s, scheduling.volcano.sh/queue-name: green}
spec:
  schedulerName: volcano
  priorityClassName: high
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 100
        preference: {matchExpressions: [{key: pool, operator: In, values: [best]}]}
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '2'}}}
