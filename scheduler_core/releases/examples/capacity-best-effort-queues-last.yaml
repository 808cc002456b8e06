apiVersion: playground/v1
kind: Scenario
metadata: {name: capacity-best-effort-queues-last}
spec: {title: 'Two queues want the same 2 CPUs, and one deserves nothing', until: 20s}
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
---
apiVersion: v1
kind: Node
metadata: {name: node-a}
status:
  allocatable: {cpu: '4', memory: 64Gi}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: owner}
spec:
  weight: 1
  deserved: {cpu: '4'}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: guest}
spec: {weight: 1}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: short
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  tasks:
  - name: w
    replicas: 1
    template:
      metadata:
        annotations: {playground/run-for: 10s}
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '2'}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: owner-first
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  queue: owner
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
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: owner-next
  annotations: {playground/at: 4s}
spec:
  schedulerName: volcano
  queue: owner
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
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: guest
  annotations: {playground/at: 4s}
spec:
  schedulerName: volcano
  queue: guest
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
