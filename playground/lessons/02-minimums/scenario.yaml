apiVersion: playground/v1
kind: Scenario
metadata: {name: minimums}
spec:
  title: A minimum that the wrong pods can meet
  until: 6m
  expect:
  - {at: 2m, object: vcjob/train, is: Pending}
  - {at: 4m, object: vcjob/train, is: Running}
---
apiVersion: v1
kind: Node
metadata: {name: gpu}
status:
  allocatable: {cpu: "32", memory: 128Gi, nvidia.com/gpu: "4"}
---
# Holds two GPUs for good.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: serve
  annotations: {playground/at: 5s}
spec:
  schedulerName: volcano
  tasks:
  - name: server
    replicas: 1
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: server
          resources:
            requests: {cpu: "1", nvidia.com/gpu: "2"}
            limits: {nvidia.com/gpu: "2"}
---
# Holds the other two for three minutes.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: evaluate
  annotations: {playground/at: 10s}
spec:
  schedulerName: volcano
  tasks:
  - name: worker
    replicas: 1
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
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: train
  annotations: {playground/at: 1m}
spec:
  schedulerName: volcano
  minAvailable: 4
  tasks:
  - name: loader
    replicas: 4
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: loader
          resources:
            requests: {cpu: "1"}
  - name: worker
    replicas: 4
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: trainer
          resources:
            requests: {cpu: "1", nvidia.com/gpu: "1"}
            limits: {nvidia.com/gpu: "1"}
