apiVersion: playground/v1
kind: Scenario
metadata: {name: binpack}
spec:
  title: Twelve GPUs free, and no room
  until: 4m
  expect:
  - {by: 3m, object: vcjob/train, is: Running}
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
      - name: conformance
    - plugins:
      - name: predicates
      - name: proportion
      - name: nodeorder
---
apiVersion: v1
kind: Node
metadata:
  name: gpu
  annotations: {playground/count: "4"}
status:
  allocatable: {cpu: "32", memory: 128Gi, nvidia.com/gpu: "4"}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: notebook
  annotations: {playground/at: 10s, playground/count: "4", playground/every: 20s}
spec:
  schedulerName: volcano
  tasks:
  - name: kernel
    replicas: 1
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: notebook
          resources:
            requests: {cpu: "4", memory: 16Gi, nvidia.com/gpu: "1"}
            limits: {nvidia.com/gpu: "1"}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: train
  annotations: {playground/at: 2m}
spec:
  schedulerName: volcano
  tasks:
  - name: worker
    replicas: 2
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: trainer
          resources:
            requests: {cpu: "16", memory: 64Gi, nvidia.com/gpu: "4"}
            limits: {nvidia.com/gpu: "4"}
