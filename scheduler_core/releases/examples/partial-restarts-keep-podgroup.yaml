apiVersion: playground/v1
kind: Scenario
metadata: {name: partial-restarts-keep-podgroup}
spec:
  title: A task restarts when its queue could no longer admit the job
  until: 20s
  steps:
  - {at: 11s, patch: queue/team, with: {spec: {capability: {cpu: "1"}}}}
  - {at: 13s, exit: pod/train-w-0, code: 1}
---
apiVersion: v1
kind: Node
metadata: {name: n1}
status: {allocatable: {cpu: "8", memory: 64Gi}}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: team}
spec: {capability: {cpu: "4"}}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: train, annotations: {playground/at: 1s}}
spec:
  queue: team
  policies: [{event: PodFailed, action: RestartTask}]
  tasks:
  - name: w
    replicas: 2
    template:
      spec:
        restartPolicy: Never
        containers: [{name: main, image: busybox, resources: {requests: {cpu: "2"}}}]
