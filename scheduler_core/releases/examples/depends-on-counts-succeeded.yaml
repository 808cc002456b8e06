apiVersion: playground/v1
kind: Scenario
metadata: {name: depends-on-counts-succeeded}
spec:
  title: The pods that a task depends on run one after the other
  until: 20s
---
apiVersion: v1
kind: Node
metadata: {name: n1}
status: {allocatable: {cpu: "1", memory: 64Gi}}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: train, annotations: {playground/at: 1s}}
spec:
  minAvailable: 1
  tasks:
  - name: first
    replicas: 2
    template:
      metadata: {annotations: {playground/run-for: 2s}}
      spec:
        restartPolicy: Never
        containers: [{name: main, image: busybox, resources: {requests: {cpu: "1"}}}]
  - name: second
    replicas: 1
    dependsOn: {name: [first]}
    template:
      spec:
        restartPolicy: Never
        containers: [{name: main, image: busybox, resources: {requests: {cpu: "1"}}}]
