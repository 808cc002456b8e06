apiVersion: playground/v1
kind: Scenario
metadata: {name: nodegroup-resource-limits}
spec: {title: 'A queue may hold 2 CPUs in a node group, and wants 3', until: 10s}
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
      - name: nodegroup
---
apiVersion: v1
kind: Node
metadata:
  name: node-a
  labels: {volcano.sh/nodegroup-name: gpu}
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata:
  name: team
  annotations: {volcano.sh/nodegroup-resource-limits: '{"gpu": {"cpu": "2"}}'}
spec:
  weight: 1
  affinity:
    nodeGroupAffinity:
      requiredDuringSchedulingIgnoredDuringExecution: [gpu]
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: train
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  queue: team
  minAvailable: 1
  tasks:
  - name: w
    replicas: 3
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '1'}
