apiVersion: playground/v1
kind: Scenario
metadata: {name: workload-group-name-overridden}
spec: {title: The job controller overwrites a template's group-name, until: 10s}
---
apiVersion: v1
kind: Node
metadata: {name: node-a}
status:
  allocatable: {cpu: '16', memory: 64Gi}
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
      spec:
        schedulerName: volcano
        restartPolicy: Never
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '1'}
      metadata:
        annotations: {scheduling.k8s.io/group-name: absent}
