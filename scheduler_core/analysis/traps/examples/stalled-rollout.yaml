apiVersion: playground/v1
kind: Scenario
metadata: {name: stalled-rollout}
spec:
  title: A rolling update never gets past its first pod
  description: >-
    The update at 11s makes one new pod and waits for it to be ready. Its gang waits for a second pod. With a
    maxSurge of 2, the rollout ends.
  until: 20s
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: "16", memory: 64Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  annotations: {playground/at: 1s, scheduling.volcano.sh/group-min-member: "2"}
spec:
  replicas: 2
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      schedulerName: volcano
      containers:
      - name: main
        image: web:1
        resources: {requests: {cpu: "1"}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  annotations: {playground/at: 11s, scheduling.volcano.sh/group-min-member: "2"}
spec:
  replicas: 2
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      schedulerName: volcano
      containers:
      - name: main
        image: web:2
        resources: {requests: {cpu: "1"}}
