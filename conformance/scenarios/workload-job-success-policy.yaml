apiVersion: playground/v1
kind: Scenario
metadata: {name: workload-job-success-policy}
spec: {title: 'A Job completes with its first index, and one that is managed elsewhere gets no pods', until: 10s}
---
apiVersion: v1
kind: Node
metadata: {name: node-a}
status:
  allocatable: {cpu: '16', memory: 64Gi}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: leader
  annotations: {playground/at: 1s}
spec:
  completionMode: Indexed
  completions: 3
  parallelism: 1
  successPolicy:
    rules:
    - {succeededIndexes: '0'}
  template:
    metadata:
      labels: {app: leader}
      annotations: {playground/run-for: 1s}
    spec:
      schedulerName: volcano
      restartPolicy: Never
      containers:
      - name: main
        image: busybox
        resources:
          requests: {cpu: '1'}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: remote
  annotations: {playground/at: 1s}
spec:
  managedBy: example.com/other
  template:
    metadata:
      labels: {app: remote}
    spec:
      schedulerName: volcano
      restartPolicy: Never
      containers:
      - name: main
        image: busybox
        resources:
          requests: {cpu: '1'}
