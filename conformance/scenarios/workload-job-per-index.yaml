apiVersion: playground/v1
kind: Scenario
metadata: {name: workload-job-per-index}
spec: {title: 'Each index has its own retries, and too many failed indexes end the Job', until: 30s}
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
  name: retries
  annotations: {playground/at: 1s}
spec:
  completionMode: Indexed
  completions: 3
  parallelism: 3
  backoffLimitPerIndex: 1
  template:
    metadata:
      labels: {app: retries}
      annotations: {playground/run-for: 1s, playground/exit-code: '42'}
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
  name: gives-up
  annotations: {playground/at: 1s}
spec:
  completionMode: Indexed
  completions: 4
  parallelism: 1
  backoffLimitPerIndex: 0
  maxFailedIndexes: 0
  template:
    metadata:
      labels: {app: gives-up}
      annotations: {playground/run-for: 1s, playground/exit-code: '42'}
    spec:
      schedulerName: volcano
      restartPolicy: Never
      containers:
      - name: main
        image: busybox
        resources:
          requests: {cpu: '1'}
