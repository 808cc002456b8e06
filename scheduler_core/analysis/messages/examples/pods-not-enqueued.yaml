apiVersion: playground/v1
kind: Scenario
metadata: {name: pods-not-enqueued}
spec:
  title: The pods were made without waiting for their PodGroup, which is not enqueued
  description: >-
    The pod exists, but its PodGroup needs 6 CPUs in a queue that may hold 4.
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
apiVersion: scheduling.volcano.sh/v1beta1
kind: PodGroup
metadata: {name: train}
spec:
  minMember: 1
  queue: team
  minResources: {cpu: "6"}
---
apiVersion: v1
kind: Pod
metadata:
  name: train-0
  annotations: {scheduling.k8s.io/group-name: train}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: "6"}
