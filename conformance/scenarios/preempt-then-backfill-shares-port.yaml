apiVersion: playground/v1
kind: Scenario
metadata: {name: preempt-then-backfill-shares-port}
spec:
  title: backfill takes over a pipelined pod, and its node's host port looks free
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
apiVersion: v1
kind: Node
metadata: {name: 'n'}
status:
  allocatable: {cpu: '4', memory: 64Gi}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: a}
spec: {weight: 1, capability: {cpu: '2'}}
---
apiVersion: v1
kind: Pod
metadata:
  name: first
  annotations: {playground/at: 1s, scheduling.volcano.sh/queue-name: a}
spec:
  schedulerName: volcano
  priorityClassName: low
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources: {requests: {cpu: '1'}}
    ports:
    - {containerPort: 8080, hostPort: 8080}
---
apiVersion: v1
kind: Pod
metadata:
  name: same-port
  annotations: {playground/at: 3s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    ports:
    - {containerPort: 8080, hostPort: 8080}
