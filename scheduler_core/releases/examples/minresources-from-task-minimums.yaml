apiVersion: playground/v1
kind: Scenario
metadata: {name: minresources-from-task-minimums}
spec:
  title: A job's minimum is one pod of each task, and its queue has room for that alone
  until: 10s
---
apiVersion: v1
kind: Node
metadata: {name: n1}
status: {allocatable: {cpu: "8", memory: 64Gi}}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: team}
spec: {capability: {cpu: "5"}}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: train, annotations: {playground/at: 1s}}
spec:
  queue: team
  tasks:
  - name: big
    replicas: 2
    minAvailable: 1
    template:
      spec:
        restartPolicy: Never
        containers: [{name: main, image: busybox, resources: {requests: {cpu: "3"}}}]
  - name: small
    replicas: 2
    minAvailable: 1
    template:
      spec:
        restartPolicy: Never
        containers: [{name: main, image: busybox, resources: {requests: {cpu: "1"}}}]
