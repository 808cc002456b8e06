apiVersion: playground/v1
kind: Scenario
metadata: {name: starvation}
spec:
  title: A big job among small ones
  until: 16m
  expect:
  - {by: 6m, object: vcjob/large, is: Running}
  - {by: 6m, object: vcjob/small-2, is: Completed}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: enqueue, allocate, backfill
    tiers:
    - plugins:
      - name: sla
    - plugins:
      - name: priority
      - name: gang
    - plugins:
      - name: predicates
      - name: nodeorder
---
apiVersion: v1
kind: Node
metadata:
  name: gpu
  annotations: {playground/count: "2"}
status:
  allocatable: {cpu: "32", memory: 128Gi, nvidia.com/gpu: "4"}
---
# A new one every minute.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: small
  annotations: {playground/at: 10s, playground/count: "10", playground/every: 1m}
spec:
  schedulerName: volcano
  tasks:
  - name: worker
    replicas: 1
    template:
      metadata:
        annotations: {playground/run-for: 2m30s}
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: trainer
          resources:
            requests: {cpu: "1", nvidia.com/gpu: "2"}
            limits: {nvidia.com/gpu: "2"}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: large
  annotations: {playground/at: 30s}
spec:
  schedulerName: volcano
  tasks:
  - name: worker
    replicas: 4
    template:
      metadata:
        annotations: {playground/run-for: 3m}
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: trainer
          resources:
            requests: {cpu: "1", nvidia.com/gpu: "2"}
            limits: {nvidia.com/gpu: "2"}
