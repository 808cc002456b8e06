apiVersion: playground/v1
kind: Scenario
metadata:
  name: cronjob-resumed
spec:
  title: A resumed CronJob makes up for its missed run, unless the deadline has passed
  until: 40s
  now: '2026-01-01T00:00:48Z'
  steps:
  - {at: 31s, patch: cronjob/patient, with: {spec: {suspend: false}}}
  - {at: 31s, patch: cronjob/punctual, with: {spec: {suspend: false}}}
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
  name: patient
  annotations: {playground/at: 1s}
spec:
  schedule: '* * * * *'
  suspend: true
  jobTemplate:
    spec:
      backoffLimit: 0
      template:
        metadata:
          labels: {app: patient}
        spec:
          schedulerName: volcano
          restartPolicy: Never
          containers:
          - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: punctual
  annotations: {playground/at: 1s}
spec:
  schedule: '* * * * *'
  suspend: true
  startingDeadlineSeconds: 10
  jobTemplate:
    spec:
      backoffLimit: 0
      template:
        metadata:
          labels: {app: punctual}
        spec:
          schedulerName: volcano
          restartPolicy: Never
          containers:
          - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
