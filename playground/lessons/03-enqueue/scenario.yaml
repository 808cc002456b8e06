apiVersion: playground/v1
kind: Scenario
metadata: {name: enqueue}
spec:
  title: A PodGroup's life, and the check at its start
  until: 10m
  expect:
  - {by: 9m, object: vcjob/report, is: Completed}
---
apiVersion: v1
kind: Node
metadata:
  name: gpu
  labels: {gpu-model: h100}
  annotations: {playground/count: "2"}
status:
  allocatable: {cpu: "32", memory: 128Gi, nvidia.com/gpu: "8"}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: research}
spec:
  weight: 1
  capability: {nvidia.com/gpu: "8"}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: warmup
  annotations: {playground/at: 10s}
spec:
  schedulerName: volcano
  queue: research
  tasks:
  - name: worker
    replicas: 2
    template:
      metadata:
        annotations: {playground/run-for: 1m, playground/start-takes: 20s}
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
  annotations: {playground/at: 2m}
spec:
  schedulerName: volcano
  queue: research
  tasks:
  - name: worker
    replicas: 3
    template:
      metadata:
        annotations: {playground/run-for: 3m}
      spec:
        nodeSelector: {gpu-model: a100}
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
  name: report
  annotations: {playground/at: 3m}
spec:
  schedulerName: volcano
  queue: research
  tasks:
  - name: worker
    replicas: 2
    template:
      metadata:
        annotations: {playground/run-for: 2m}
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: trainer
          resources:
            requests: {cpu: "1", nvidia.com/gpu: "2"}
            limits: {nvidia.com/gpu: "2"}
