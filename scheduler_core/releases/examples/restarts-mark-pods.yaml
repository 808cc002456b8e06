apiVersion: playground/v1
kind: Scenario
metadata: {name: restarts-mark-pods}
spec:
  title: One pod is deleted, and its task restarts on every eviction
  until: 20s
  steps:
  - {at: 11s, delete: pod/train-w-0}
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
  minAvailable: 1
  maxRetry: 2
  policies: [{event: PodEvicted, action: RestartTask}]
  tasks:
  - name: w
    replicas: 2
    template:
      metadata: {annotations: {playground/stop-takes: 2s}}
      spec:
        restartPolicy: Never
        containers: [{name: main, image: busybox, resources: {requests: {cpu: "1"}}}]
