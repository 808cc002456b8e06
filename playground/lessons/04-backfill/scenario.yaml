apiVersion: playground/v1
kind: Scenario
metadata: {name: backfill}
spec:
  title: Pods that ask for nothing
  until: 3m
  expect:
  - {by: 1m, object: vcjob/train, is: Running}
  - {by: 2m, object: vcjob/cleanup, is: Completed}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: enqueue, allocate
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
metadata: {name: gpu}
status:
  allocatable: {cpu: "8", memory: 128Gi, nvidia.com/gpu: "4"}
---
# The workers fill the node. The logger requests nothing.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: train
  annotations: {playground/at: 10s}
spec:
  schedulerName: volcano
  tasks:
  - name: worker
    replicas: 4
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: trainer
          resources:
            requests: {cpu: "2", nvidia.com/gpu: "1"}
            limits: {nvidia.com/gpu: "1"}
  - name: logger
    replicas: 1
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: logger
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: cleanup
  annotations: {playground/at: 1m}
spec:
  schedulerName: volcano
  tasks:
  - name: sweeper
    replicas: 2
    template:
      metadata:
        annotations: {playground/run-for: 30s}
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: busybox
