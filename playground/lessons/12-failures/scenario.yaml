apiVersion: playground/v1
kind: Scenario
metadata: {name: failures}
spec:
  title: One worker dies
  until: 10m
  steps:
  - {at: 2m, exit: pod/train-worker-1, code: 137}
  expect:
  - {by: 9m, object: vcjob/train, is: Completed}
---
apiVersion: v1
kind: Node
metadata:
  name: gpu
  annotations: {playground/count: "2"}
status:
  allocatable: {cpu: "32", memory: 128Gi, nvidia.com/gpu: "2"}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: train
  annotations: {playground/at: 10s}
spec:
  schedulerName: volcano
  minAvailable: 4
  maxRetry: 3
  tasks:
  - name: worker
    replicas: 4
    template:
      metadata:
        annotations: {playground/run-for: 5m, playground/stop-takes: 10s}
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: trainer
          resources:
            requests: {cpu: "1", nvidia.com/gpu: "1"}
            limits: {nvidia.com/gpu: "1"}
