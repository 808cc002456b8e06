apiVersion: playground/v1
kind: Scenario
metadata:
  name: flag-scheduler-name
  labels: {conformance/placement: exact}
spec: {title: 'With Helm''s scheduler_name, Volcano answers to that name alone', until: 10s}
---
custom: {scheduler_name: batch}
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
  name: unnamed
  annotations: {playground/at: 1s}
spec:
  tasks:
  - name: w
    replicas: 1
    template:
      spec:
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
  name: usual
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
  name: ours
  annotations: {playground/at: 1s}
spec:
  schedulerName: batch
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
  name: other
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
