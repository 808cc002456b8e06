apiVersion: playground/v1
kind: Scenario
metadata: {name: terminating-pods-stay-in-job}
spec:
  title: A pod that is slow to stop is deleted under a PodEvicted policy
  until: 30s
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
  policies: [{event: PodEvicted, action: AbortJob}]
  tasks:
  - name: w
    replicas: 2
    template:
      metadata: {annotations: {playground/stop-takes: 12s}}
      spec:
        restartPolicy: Never
        containers: [{name: main, image: busybox, resources: {requests: {cpu: "1"}}}]
