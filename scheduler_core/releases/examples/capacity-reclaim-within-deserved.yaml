apiVersion: playground/v1
kind: Scenario
metadata: {name: capacity-reclaim-within-deserved}
spec: {title: A queue that deserves 2 CPUs wants 4, until: 20s}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: enqueue, allocate, backfill, reclaim
    tiers:
    - plugins:
      - name: priority
      - name: gang
        enableReclaimable: false
    - plugins:
      - name: predicates
      - name: capacity
---
apiVersion: v1
kind: Node
metadata: {name: node-a}
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: a}
spec:
  weight: 1
  deserved: {cpu: '2'}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: b}
spec:
  weight: 1
  deserved: {cpu: '2'}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: borrower
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  queue: a
  minAvailable: 1
  tasks:
  - name: w
    replicas: 2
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
  name: large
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
            requests: {cpu: '4'}
