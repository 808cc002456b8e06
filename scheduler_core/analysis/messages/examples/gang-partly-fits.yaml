apiVersion: playground/v1
kind: Scenario
metadata: {name: gang-partly-fits}
spec:
  title: Only part of the gang fits, so none of it starts
  description: >-
    Each node holds one pod of 5 CPUs, and the gang has three.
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
            requests: {cpu: "5"}
