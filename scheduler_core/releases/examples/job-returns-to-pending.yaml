apiVersion: playground/v1
kind: Scenario
metadata: {name: job-returns-to-pending}
spec:
  title: A running job loses its pod, and the new one finds no node
  until: 20s
  steps:
  - {at: 11s, patch: node/n1, with: {spec: {unschedulable: true}}}
  - {at: 13s, delete: pod/train-w-0}
---
apiVersion: v1
kind: Node
metadata: {name: n1}
status: {allocatable: {cpu: "8", memory: 64Gi}}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: train, annotations: {playground/at: 1s}}
spec:
  tasks:
  - name: w
    replicas: 1
    template:
      spec:
        restartPolicy: Never
        containers: [{name: main, image: busybox, resources: {requests: {cpu: "1"}}}]
