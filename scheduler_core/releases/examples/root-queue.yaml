apiVersion: playground/v1
kind: Scenario
metadata: {name: root-queue}
spec:
  title: A pod names the queue root, which nobody has created
  until: 10s
---
apiVersion: v1
kind: Node
metadata: {name: n1}
status: {allocatable: {cpu: "8", memory: 64Gi}}
---
apiVersion: v1
kind: Pod
metadata: {name: notebook, annotations: {playground/at: 1s, scheduling.volcano.sh/queue-name: root}}
spec:
  schedulerName: volcano
  containers: [{name: main, image: busybox, resources: {requests: {cpu: "1"}}}]
