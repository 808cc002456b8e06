apiVersion: playground/v1
kind: Scenario
metadata: {name: pod-stops-failed}
spec:
  title: A deleted pod that ends non-zero meets the policy for PodFailed
  until: 20s
  steps:
  - {at: 11s, delete: pod/killed-w-0}
  - {at: 11s, delete: pod/clean-w-0}
  - {at: 11s, delete: pod/unruled-w-0}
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
  name: killed
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  policies:
  - {event: PodFailed, action: TerminateJob}
  - {event: PodEvicted, action: RestartJob}
  tasks:
  - name: w
    replicas: 2
    template:
      metadata:
        annotations: {playground/stop-exit-code: '143', playground/stop-takes: 2s}
      spec:
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '1'}
        restartPolicy: Never
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: clean
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  policies:
  - {event: PodFailed, action: TerminateJob}
  - {event: PodEvicted, action: RestartJob}
  tasks:
  - name: w
    replicas: 2
    template:
      metadata:
        annotations: {playground/stop-takes: 2s}
      spec:
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '1'}
        restartPolicy: Never
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: unruled
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  tasks:
  - name: w
    replicas: 2
    template:
      metadata:
        annotations: {playground/stop-exit-code: '143', playground/stop-takes: 2s}
      spec:
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '1'}
        restartPolicy: Never
