apiVersion: playground/v1
kind: Scenario
metadata: {name: besteffort-counts-as-ready}
spec:
  title: The member that requests nothing fits nowhere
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
apiVersion: v1
kind: Node
metadata: {name: 'n'}
status:
  allocatable: {cpu: '2', memory: 64Gi}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: gang
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  tasks:
  - name: sized
    replicas: 1
    template:
      spec:
        restartPolicy: Never
        containers:
        - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
  - name: tiny
    replicas: 1
    template:
      spec:
        nodeSelector: {pool: none}
        restartPolicy: Never
        containers:
        - {name: main, image: busybox}
