apiVersion: playground/v1
kind: Scenario
metadata: {name: queue-opens-once-closed}
spec:
  title: A queue is opened while it is closing, and its job then ends
  until: 30s
  steps:
  - {at: 4s, command: CloseQueue, target: queue/team}
  - {at: 11s, command: OpenQueue, target: queue/team}
  - {at: 14s, delete: vcjob/train}
---
apiVersion: v1
kind: Node
metadata: {name: n1}
status: {allocatable: {cpu: "8", memory: 64Gi}}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: team}
spec: {weight: 1}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: train, annotations: {playground/at: 1s}}
spec:
  queue: team
  tasks:
  - name: w
    replicas: 1
    template:
      spec:
        restartPolicy: Never
        containers: [{name: main, image: busybox, resources: {requests: {cpu: "1"}}}]
