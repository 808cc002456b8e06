apiVersion: playground/v1
kind: Scenario
metadata: {name: default-scheduler}
spec:
  title: The pod does not name Volcano as its scheduler
  description: >-
    kube-scheduler finds no node for the pod. Volcano never looks at it.
  until: 20s
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: "8", memory: 64Gi}
---
apiVersion: v1
kind: Pod
metadata: {name: train}
spec:
  schedulerName: default-scheduler
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: "10"}
