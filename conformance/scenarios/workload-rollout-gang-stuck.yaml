apiVersion: playground/v1
kind: Scenario
metadata: {name: workload-rollout-gang-stuck}
spec: {title: A rollout that surges by one pod never completes a gang of two, until: 20s}
---
apiVersion: v1
kind: Node
metadata: {name: node-a}
status:
  allocatable: {cpu: '16', memory: 64Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  annotations: {playground/at: 1s, scheduling.volcano.sh/group-min-member: '2'}
spec:
  replicas: 2
  selector:
    matchLabels: {tier: web}
  template:
    metadata:
      labels: {tier: web, app: old}
    spec:
      schedulerName: volcano
      restartPolicy: Always
      containers:
      - name: main
        image: busybox
        resources:
          requests: {cpu: '1'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  annotations: {playground/at: 11s, scheduling.volcano.sh/group-min-member: '2'}
spec:
  replicas: 2
  selector:
    matchLabels: {tier: web}
  template:
    metadata:
      labels: {tier: web, app: new}
    spec:
      schedulerName: volcano
      restartPolicy: Always
      containers:
      - name: main
        image: busybox
        resources:
          requests: {cpu: '1'}
