apiVersion: playground/v1
kind: Scenario
metadata: {name: lost-devices}
spec:
  title: One GPU fails, and a job waits beside an idle node
  description: >-
    Node a loses a GPU under a running pod. The cluster then has 15, the queue still holds 8, and a job of 8 is
    refused though node b is idle.
  until: 20s
  steps:
  - {at: 5s, patch: node/a, with: {status: {allocatable: {nvidia.com/gpu: "7"}}}}
  expect:
  - {at: 20s, object: vcjob/second, is: Pending}
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: "16", memory: 64Gi, nvidia.com/gpu: "8"}
---
apiVersion: v1
kind: Node
metadata: {name: b}
status:
  allocatable: {cpu: "16", memory: 64Gi, nvidia.com/gpu: "8"}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: first
  annotations: {playground/at: 1s}
spec:
  tasks:
  - name: worker
    replicas: 1
    template:
      spec:
        nodeSelector: {kubernetes.io/hostname: a}
        containers:
        - name: main
          image: busybox
          resources: {requests: {nvidia.com/gpu: "8"}, limits: {nvidia.com/gpu: "8"}}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: second
  annotations: {playground/at: 11s}
spec:
  tasks:
  - name: worker
    replicas: 1
    template:
      spec:
        containers:
        - name: main
          image: busybox
          resources: {requests: {nvidia.com/gpu: "8"}, limits: {nvidia.com/gpu: "8"}}
