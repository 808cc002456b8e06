apiVersion: playground/v1
kind: Scenario
metadata: {name: capacity-parents-limit-enqueue}
spec: {title: A job comes to an empty queue whose parent is full, until: 20s}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: enqueue, allocate, backfill
    tiers:
    - plugins:
      - name: priority
      - name: gang
    - plugins:
      - name: predicates
      - name: capacity
        enableHierarchy: true
---
apiVersion: v1
kind: Node
metadata: {name: node-a}
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: team}
spec:
  weight: 1
  capability: {cpu: '4'}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: a}
spec: {weight: 1, parent: team}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: b}
spec: {weight: 1, parent: team}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: first
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  queue: a
  tasks:
  - name: w
    replicas: 1
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '4'}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: second
  annotations: {playground/at: 11s}
spec:
  schedulerName: volcano
  queue: b
  tasks:
  - name: w
    replicas: 1
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '2'}
