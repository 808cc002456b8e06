apiVersion: playground/v1
kind: Scenario
metadata: {name: capability-limits-only-named}
spec: {title: A queue with a limit on GPUs runs a job that needs another device, until: 10s}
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
metadata: {name: node-a}
status:
  allocatable: {cpu: '8', memory: 64Gi, nvidia.com/gpu: '4', example.com/rdma: '2'}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: team}
spec:
  weight: 1
  capability: {nvidia.com/gpu: '2'}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: train
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  queue: team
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
            requests: {cpu: '1', nvidia.com/gpu: '1', example.com/rdma: '1'}
            limits: {nvidia.com/gpu: '1', example.com/rdma: '1'}
