apiVersion: playground/v1
kind: Scenario
metadata: {name: workload-job-failure-policy}
spec: {title: 'One exit code is ignored, fails the Job or is counted', until: 20s}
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
  name: ignores
  annotations: {playground/at: 1s}
spec:
  podFailurePolicy:
    rules:
    - action: Ignore
      onExitCodes:
        operator: In
        values: [42]
  backoffLimit: 0
  template:
    metadata:
      labels: {app: ignores}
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
  name: fails
  annotations: {playground/at: 1s}
spec:
  podFailurePolicy:
    rules:
    - action: FailJob
      onExitCodes:
        operator: In
        values: [42]
  template:
    metadata:
      labels: {app: fails}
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
  name: counts
  annotations: {playground/at: 1s}
spec:
  podFailurePolicy:
    rules:
    - action: Count
      onExitCodes:
        operator: In
        values: [42]
  backoffLimit: 0
  template:
    metadata:
      labels: {app: counts}
      annotations: {playground/run-for: 1s, playground/exit-code: '42'}
    spec:
      schedulerName: volcano
      restartPolicy: Never
      containers:
      - name: main
        image: busybox
        resources:
          requests: {cpu: '1'}
