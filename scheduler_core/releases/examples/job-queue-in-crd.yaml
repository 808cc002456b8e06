apiVersion: playground/v1
kind: Scenario
metadata: {name: job-queue-in-crd}
spec:
  title: A job in kube-system names no queue
  until: 10s
---
apiVersion: v1
kind: Node
metadata: {name: 'n'}
status:
  allocatable: {cpu: '2', memory: 64Gi}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: system
  annotations: {playground/at: 1s}
  namespace: kube-system
spec:
  schedulerName: volcano
  tasks:
  - name: w
    replicas: 1
    template:
      spec:
        restartPolicy: Never
        containers:
        - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
  minAvailable: 1
