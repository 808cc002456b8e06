apiVersion: playground/v1
kind: Scenario
metadata:
  name: task-topology-needs-group-prefix
  labels: {conformance/placement: exact}
spec: {title: Two tasks want one node, until: 10s}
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
      - name: nodeorder
      - name: task-topology
        arguments:
          task-topology.weight: 10
---
apiVersion: v1
kind: Node
metadata: {name: node-a}
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: node-b}
status:
  allocatable: {cpu: '6', memory: 64Gi}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: train
  annotations:
    playground/at: 1s
    volcano.sh/task-topology-affinity: ps,worker
    volcano.sh/task-topology-task-order: ps,worker
spec:
  schedulerName: volcano
  tasks:
  - name: ps
    replicas: 1
    template:
      metadata:
        annotations: {volcano.sh/task-priority: '1'}
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '3'}
  - name: worker
    replicas: 1
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '3'}
