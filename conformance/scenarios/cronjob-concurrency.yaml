apiVersion: playground/v1
kind: Scenario
metadata:
  name: cronjob-concurrency
spec:
  title: A run falls due while the last goes on, under Allow, Forbid and Replace
  until: 80s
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
  name: allow
  annotations: {playground/at: 1s}
spec:
  schedule: '* * * * *'
  jobTemplate:
    spec:
      backoffLimit: 0
      template:
        metadata:
          labels: {app: allow}
        spec:
          schedulerName: volcano
          restartPolicy: Never
          containers:
          - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: forbid
  annotations: {playground/at: 1s}
spec:
  schedule: '* * * * *'
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 0
      template:
        metadata:
          labels: {app: forbid}
        spec:
          schedulerName: volcano
          restartPolicy: Never
          containers:
          - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: replace
  annotations: {playground/at: 1s}
spec:
  schedule: '* * * * *'
  concurrencyPolicy: Replace
  jobTemplate:
    spec:
      backoffLimit: 0
      template:
        metadata:
          labels: {app: replace}
        spec:
          schedulerName: volcano
          restartPolicy: Never
          containers:
          - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
