apiVersion: playground/v1
kind: Scenario
metadata: {name: allocate-continues-after-failure}
spec:
  title: A job's first pod fits nowhere, and its second would do
  until: 10s
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: allocate, backfill
    tiers:
    - plugins:
      - name: priority
      - name: gang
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
metadata: {name: 'n'}
status:
  allocatable: {cpu: '2', memory: 64Gi}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: either
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  minAvailable: 1
  tasks:
  - name: large
    replicas: 1
    template:
      spec:
        priorityClassName: high
        restartPolicy: Never
        containers:
        - {name: main, image: busybox, resources: {requests: {cpu: '4'}}}
  - name: small
    replicas: 1
    template:
      spec:
        priorityClassName: low
        restartPolicy: Never
        containers:
        - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
