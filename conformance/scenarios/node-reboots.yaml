apiVersion: playground/v1
kind: Scenario
metadata:
  name: node-reboots
  labels: {conformance/restarts: exact}
spec:
  title: A machine that is back before it is missed has lost its containers
  until: 30s
  steps:
  - {at: 11s, fail: node/a}
  - {at: 21s, recover: node/a}
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: '4', memory: 64Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: once
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
  restartPolicy: Never
---
apiVersion: v1
kind: Pod
metadata:
  name: again
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
  restartPolicy: OnFailure
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: train
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  policies:
  - {event: PodFailed, action: RestartJob}
  tasks:
  - name: w
    replicas: 1
    template:
      spec:
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '1'}
        restartPolicy: Never
