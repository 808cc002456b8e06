apiVersion: playground/v1
kind: Scenario
metadata: {name: selector}
spec:
  title: No node has the labels that the pod selects
  description: >-
    train selects pool=gpu, and the node has pool=cpu.
  until: 20s
---
apiVersion: v1
kind: Node
metadata:
  name: a
  labels: {pool: cpu}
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
        nodeSelector: {pool: gpu}
