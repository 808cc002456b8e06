apiVersion: playground/v1
kind: Scenario
metadata: {name: kubectl}
spec:
  title: A stuck gang, with kubectl alone
  until: 10m
  expect:
  - {by: 9m, object: vcjob/train, is: Completed}
---
apiVersion: v1
kind: Node
metadata:
  name: gpu
  annotations: {playground/count: "4"}
status:
  allocatable: {cpu: "32", memory: 128Gi, nvidia.com/gpu: "4"}
---
apiVersion: v1
kind: Node
metadata: {name: gpu-4}
spec:
  taints:
  - {key: reserved-for, value: training, effect: NoSchedule}
status:
  allocatable: {cpu: "32", memory: 128Gi, nvidia.com/gpu: "4"}
---
apiVersion: v1
kind: Pod
metadata: {name: notebook}
spec:
  nodeName: gpu-2
  containers:
  - name: main
    image: jupyter
    resources:
      requests: {cpu: "1", nvidia.com/gpu: "1"}
      limits: {nvidia.com/gpu: "1"}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: train
  annotations: {playground/at: 30s}
spec:
  schedulerName: volcano
  minAvailable: 4
  tasks:
  - name: worker
    replicas: 4
    template:
      metadata:
        annotations: {playground/run-for: 3m}
      spec:
        restartPolicy: Never
        tolerations:
        - {key: reserved, value: training, effect: NoSchedule}
        containers:
        - name: main
          image: trainer
          resources:
            requests: {cpu: "8", nvidia.com/gpu: "4"}
            limits: {nvidia.com/gpu: "4"}
