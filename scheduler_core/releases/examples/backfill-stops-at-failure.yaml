apiVersion: playground/v1
kind: Scenario
metadata: {name: backfill-stops-at-failure}
spec:
  title: The first pod that requests nothing fits nowhere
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
apiVersion: v1
kind: Pod
metadata:
  name: misfit
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  priorityClassName: high
  nodeSelector: {pool: none}
  restartPolicy: Never
  containers:
  - {name: main, image: busybox}
---
apiVersion: v1
kind: Pod
metadata:
  name: tiny
  annotations: {playground/at: 3s}
spec:
  schedulerName: volcano
  priorityClassName: low
  restartPolicy: Never
  containers:
  - {name: main, image: busybox}
