apiVersion: playground/v1
kind: Scenario
metadata: {name: job-aborts-with-slow-pods}
spec:
  title: A job is aborted, and its pods are slow to stop
  until: 30s
  steps:
  - {at: 11s, command: AbortJob, target: vcjob/train}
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
    replicas: 2
    template:
      metadata: {annotations: {playground/stop-takes: 12s}}
      spec:
        restartPolicy: Never
        containers: [{name: main, image: busybox, resources: {requests: {cpu: "1"}}}]
