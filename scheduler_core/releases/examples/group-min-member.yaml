apiVersion: playground/v1
kind: Scenario
metadata: {name: group-min-member}
spec:
  title: A Deployment asks to be a gang of three, and two fit
  until: 10s
---
apiVersion: v1
kind: Node
metadata: {name: n1}
status: {allocatable: {cpu: "2", memory: 64Gi}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, annotations: {playground/at: 1s, scheduling.volcano.sh/group-min-member: "3"}}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata:
      labels: {app: web}
    spec:
      schedulerName: volcano
      containers: [{name: main, image: busybox, resources: {requests: {cpu: "1"}}}]
