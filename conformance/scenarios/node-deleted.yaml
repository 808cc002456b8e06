apiVersion: playground/v1
kind: Scenario
metadata:
  name: node-deleted
  labels: {conformance/placement: exact}
spec:
  title: The pods of a deleted node go within a minute, and their job restarts
  until: 80s
  steps:
  - {at: 11s, fail: node/a}
  - {at: 12s, delete: node/a}
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: b
  annotations: {playground/at: 11s}
status:
  allocatable: {cpu: '2', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: spare}
status:
  allocatable: {cpu: '1', memory: 64Gi}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: train
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  policies:
  - {event: '*', action: RestartJob}
  tasks:
  - name: w
    replicas: 1
    template:
      spec:
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '2'}
        restartPolicy: Never
