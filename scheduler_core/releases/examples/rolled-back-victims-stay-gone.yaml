apiVersion: playground/v1
kind: Scenario
metadata: {name: rolled-back-victims-stay-gone}
spec:
  title: A victim that is spared still holds its host port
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
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: polite}
value: 1
preemptionPolicy: Never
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
  name: spared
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
  name: too-large
  annotations: {playground/at: 3s, scheduling.volcano.sh/queue-name: a}
spec:
  schedulerName: volcano
  priorityClassName: high
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '3'}}}
---
apiVersion: v1
kind: Pod
metadata:
  name: same-port
  annotations: {playground/at: 11s}
spec:
  schedulerName: volcano
  priorityClassName: polite
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    ports:
    - {containerPort: 8080, hostPort: 8080}
