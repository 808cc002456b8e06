apiVersion: playground/v1
kind: Scenario
metadata: {name: extra-pods-beyond-share}
spec:
  title: The job has its minimum, and its queue may hold no more
  description: >-
    train needs only one of its three pods. Its queue holds two.
  until: 20s
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: "8", memory: 64Gi}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: team}
spec:
  capability: {cpu: "4"}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: train}
spec:
  minAvailable: 1
  queue: team
  schedulerName: volcano
  tasks:
  - name: w
    replicas: 3
    template:
      spec:
        schedulerName: volcano
        restartPolicy: Never
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: "2"}
