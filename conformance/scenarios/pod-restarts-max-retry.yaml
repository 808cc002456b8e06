apiVersion: playground/v1
kind: Scenario
metadata:
  name: pod-restarts-max-retry
  labels: {conformance/restarts: exact}
spec: {title: 'Restarts in place count against a task''s maxRetry, and raise no PodFailed', until: 20s}
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: two
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  policies:
  - {event: TaskFailed, action: AbortJob}
  tasks:
  - name: w
    replicas: 1
    maxRetry: 2
    template:
      metadata:
        annotations: {playground/run-for: 2s, playground/exit-code: '1'}
      spec:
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
  name: summed
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  policies:
  - {event: TaskFailed, action: TerminateJob}
  tasks:
  - name: w
    replicas: 3
    template:
      metadata:
        annotations: {playground/run-for: 2s, playground/exit-code: '1'}
      spec:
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
  name: deaf
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  maxRetry: 1
  policies:
  - {event: PodFailed, action: AbortJob}
  tasks:
  - name: w
    replicas: 1
    maxRetry: 1
    template:
      metadata:
        annotations: {playground/run-for: 2s, playground/exit-code: '1'}
      spec:
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '1'}
        restartPolicy: OnFailure
