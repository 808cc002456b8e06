apiVersion: playground/v1
kind: Scenario
metadata: {name: policy-timeouts}
spec:
  title: A pod fails under a policy with a timeout
  until: 20s
  steps:
  - {at: 11s, exit: pod/train-w-0, code: 1}
---
apiVersion: v1
kind: Node
metadata: {name: n1}
status: {allocatable: {cpu: "8", memory: 64Gi}}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: train, annotations: {playground/at: 1s}}
spec:
  policies: [{event: PodFailed, action: TerminateJob, timeout: 1m}]
  tasks:
  - name: w
    replicas: 2
    template:
      spec:
        restartPolicy: Never
        containers: [{name: main, image: busybox, resources: {requests: {cpu: "1"}}}]
