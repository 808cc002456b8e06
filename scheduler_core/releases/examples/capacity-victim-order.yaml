apiVersion: playground/v1
kind: Scenario
metadata: {name: capacity-victim-order}
spec: {title: 'One of two jobs must go, and the older has the higher priority', until: 20s}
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
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 1000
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
  deserved: {cpu: '4'}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: b}
spec:
  weight: 1
  deserved: {cpu: '4'}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: important
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  queue: a
  priorityClassName: high
  tasks:
  - name: w
    replicas: 1
    template:
      spec:
        restartPolicy: Never
        priorityClassName: high
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '4'}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: spare
  annotations: {playground/at: 3s}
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
  name: owner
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
