apiVersion: playground/v1
kind: Scenario
metadata: {name: minresources-counts-pod-level}
spec: {title: A job fits its queue only by its containers' requests, until: 10s}
---
apiVersion: v1
kind: Node
metadata: {name: node-a}
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: small}
spec: {weight: 1, capability: {cpu: '3'}}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: train
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  queue: small
  tasks:
  - name: w
    replicas: 1
    template:
      spec:
        restartPolicy: Never
        resources: {requests: {cpu: '4'}}
        containers:
        - {name: main, image: busybox, resources: {requests: {cpu: '2'}}}
