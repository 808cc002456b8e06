apiVersion: playground/v1
kind: Scenario
metadata: {name: capacity-tree-grows}
spec: {title: A node and a guaranteed queue join a running tree, until: 30s}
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
metadata: {name: a}
spec:
  weight: 1
  deserved: {cpu: '4'}
  guarantee:
    resource: {cpu: '4'}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: before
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
            requests: {cpu: '1'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-b
  annotations: {playground/at: 11s}
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata:
  name: b
  annotations: {playground/at: 13s}
spec:
  weight: 1
  deserved: {cpu: '8'}
  guarantee:
    resource: {cpu: '8'}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: after
  annotations: {playground/at: 21s}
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
            requests: {cpu: '1'}
