apiVersion: playground/v1
kind: Scenario
metadata: {name: node-drain-held}
spec:
  title: A budget with maxUnavailable holds the pods of a job until it is deleted
  until: 30s
  steps:
  - {at: 11s, drain: node/a}
  - {at: 22s, delete: pdb/train}
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: '4', memory: 64Gi}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: train
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  tasks:
  - name: w
    replicas: 2
    template:
      metadata:
        labels: {app: train}
      spec:
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '1'}
        restartPolicy: Never
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: train
  annotations: {playground/at: 1s}
spec:
  selector:
    matchLabels: {app: train}
  maxUnavailable: 1
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: free
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  tasks:
  - name: w
    replicas: 1
    template:
      spec:
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '1'}
        restartPolicy: Never
