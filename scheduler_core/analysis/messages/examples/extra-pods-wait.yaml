apiVersion: playground/v1
kind: Scenario
metadata: {name: extra-pods-wait}
spec:
  title: The job has its minimum, and there is no room for the rest
  description: >-
    train needs only one of its four pods. Each node holds one.
  until: 20s
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: "8", memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: b}
status:
  allocatable: {cpu: "8", memory: 64Gi}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: train}
spec:
  minAvailable: 1
  schedulerName: volcano
  tasks:
  - name: w
    replicas: 4
    template:
      spec:
        schedulerName: volcano
        restartPolicy: Never
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: "5"}
