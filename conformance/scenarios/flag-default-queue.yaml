apiVersion: playground/v1
kind: Scenario
metadata:
  name: flag-default-queue
  labels: {conformance/placement: exact}
spec: {title: '--default-queue names the queue that the scheduler creates, and no job''s default', until: 10s}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: volcano-scheduler, namespace: volcano-system}
spec:
  selector:
    matchLabels: {app: scheduler}
  template:
    metadata:
      labels: {app: scheduler}
    spec:
      containers:
      - name: main
        image: volcanosh/vc-scheduler:v1.15.1
        args: [--default-queue=main]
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
  name: named
  annotations: {playground/at: 1s}
spec:
  queue: main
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
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: unnamed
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
