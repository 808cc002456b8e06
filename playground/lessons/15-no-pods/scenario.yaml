apiVersion: playground/v1
kind: Scenario
metadata: {name: no-pods}
spec:
  title: The job with no pods
  behaviour: {}
  until: 1m
  expect:
  - {by: 30s, object: vcjob/train, is: Running}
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
        enablePreemptable: false
      - name: conformance
    - plugins:
      - name: overcommit
      - name: drf
        enablePreemptable: false
      - name: predicates
      - name: proportion
      - name: nodeorder
      - name: binpack
---
apiVersion: v1
kind: Node
metadata:
  name: gpu
  annotations: {playground/count: "2"}
status:
  allocatable: {cpu: "32", memory: 128Gi, nvidia.com/gpu: "8"}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: team}
spec:
  weight: 1
  capability: {nvidia.com/gpu: "4"}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: train
  annotations: {playground/at: 10s}
spec:
  schedulerName: volcano
  queue: team
  minAvailable: 6
  tasks:
  - name: worker
    replicas: 6
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: trainer
          resources:
            requests: {cpu: "1", nvidia.com/gpu: "1"}
            limits: {nvidia.com/gpu: "1"}
