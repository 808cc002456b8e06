apiVersion: playground/v1
kind: Scenario
metadata:
  name: pod-restarts-in-place
  labels: {conformance/restarts: exact}
spec: {title: 'Containers restart by their pod''s restartPolicy, with a back-off', until: 30s}
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: never
  annotations: {playground/at: 1s, playground/run-for: 2s, playground/exit-code: '1'}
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
  name: on-failure
  annotations: {playground/at: 1s, playground/run-for: 2s, playground/exit-code: '1'}
spec:
  schedulerName: volcano
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
  restartPolicy: OnFailure
---
apiVersion: v1
kind: Pod
metadata:
  name: done
  annotations: {playground/at: 1s, playground/run-for: 2s}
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
  name: unstated
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  tasks:
  - name: w
    replicas: 1
    template:
      metadata:
        annotations: {playground/run-for: 2s}
      spec:
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '1'}
