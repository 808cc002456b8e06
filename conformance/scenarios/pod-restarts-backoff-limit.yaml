apiVersion: playground/v1
kind: Scenario
metadata:
  name: pod-restarts-backoff-limit
  labels: {conformance/restarts: exact}
spec: {title: Restarts in place count against a Kubernetes Job's backoffLimit, until: 20s}
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: '4', memory: 64Gi}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: batch
  annotations: {playground/at: 1s}
spec:
  backoffLimit: 2
  template:
    metadata:
      labels: {app: batch}
      annotations: {playground/run-for: 2s, playground/exit-code: '1'}
    spec:
      containers:
      - name: main
        image: busybox
        resources:
          requests: {cpu: '1'}
      restartPolicy: OnFailure
      schedulerName: volcano
