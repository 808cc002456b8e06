apiVersion: playground/v1
kind: Scenario
metadata:
  name: cronjob-history
spec:
  title: Finished jobs go by the history limits, and their pods with them
  until: 30s
  now: '2026-01-01T00:00:48Z'
---
apiVersion: v1
kind: Node
metadata:
  name: a
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: kept
  annotations: {playground/at: 1s}
spec:
  schedule: '* * * * *'
  jobTemplate:
    spec:
      backoffLimit: 0
      template:
        metadata:
          labels: {app: kept}
          annotations: {playground/run-for: 10s}
        spec:
          schedulerName: volcano
          restartPolicy: Never
          containers:
          - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: dropped
  annotations: {playground/at: 1s}
spec:
  schedule: '* * * * *'
  successfulJobsHistoryLimit: 0
  jobTemplate:
    spec:
      backoffLimit: 0
      template:
        metadata:
          labels: {app: dropped}
          annotations: {playground/run-for: 10s}
        spec:
          schedulerName: volcano
          restartPolicy: Never
          containers:
          - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: failed-kept
  annotations: {playground/at: 1s}
spec:
  schedule: '* * * * *'
  successfulJobsHistoryLimit: 0
  jobTemplate:
    spec:
      backoffLimit: 0
      template:
        metadata:
          labels: {app: failed-kept}
          annotations: {playground/run-for: 10s, playground/exit-code: '1'}
        spec:
          schedulerName: volcano
          restartPolicy: Never
          containers:
          - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: failed-dropped
  annotations: {playground/at: 1s}
spec:
  schedule: '* * * * *'
  failedJobsHistoryLimit: 0
  jobTemplate:
    spec:
      backoffLimit: 0
      template:
        metadata:
          labels: {app: failed-dropped}
          annotations: {playground/run-for: 10s, playground/exit-code: '1'}
        spec:
          schedulerName: volcano
          restartPolicy: Never
          containers:
          - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
