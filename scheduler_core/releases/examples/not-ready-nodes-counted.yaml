apiVersion: playground/v1
kind: Scenario
metadata: {name: not-ready-nodes-counted}
spec: {title: A job is too large for the nodes that are alive, until: 10s}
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
      - name: proportion
---
apiVersion: v1
kind: Node
metadata: {name: alive}
status:
  allocatable: {cpu: '4', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: dead}
spec:
  taints:
  - {key: node.kubernetes.io/not-ready, effect: NoSchedule}
status:
  allocatable: {cpu: '8', memory: 64Gi}
  conditions:
  - {type: Ready, status: 'False'}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: large
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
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
