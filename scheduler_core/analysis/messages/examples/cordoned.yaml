apiVersion: playground/v1
kind: Scenario
metadata: {name: cordoned}
spec:
  title: The nodes are cordoned
  description: >-
    The only node is cordoned.
  until: 20s
---
apiVersion: v1
kind: Node
metadata: {name: a}
spec: {unschedulable: true}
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
    replicas: 1
    template:
      spec:
        schedulerName: volcano
        restartPolicy: Never
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: "1"}
