apiVersion: playground/v1
kind: Scenario
metadata:
  name: flag-schedule-period
  labels: {conformance/placement: exact}
spec: {title: 'With a --schedule-period of an hour, nothing is placed for a long time', until: 10s}
---
custom: {scheduler_schedule_period: 1h}
---
apiVersion: v1
kind: Node
metadata: {name: only}
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: train
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  tasks:
  - name: w
    replicas: 1
    template:
      spec:
        schedulerName: volcano
        restartPolicy: Never
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '1'}
---
apiVersion: v1
kind: Pod
metadata:
  name: bare
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
