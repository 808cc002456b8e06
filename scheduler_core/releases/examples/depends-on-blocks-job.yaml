apiVersion: playground/v1
kind: Scenario
metadata: {name: depends-on-blocks-job}
spec:
  title: A job has its minimum running while a task still waits for another
  until: 10s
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
