apiVersion: playground/v1
kind: Scenario
metadata:
  name: flag-conf-undecodable
  labels: {conformance/placement: exact}
spec: {title: A quoted weight ends the scheduler, until: 10s}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: enqueue, allocate
    tiers:
    - plugins:
      - name: gang
      - name: resource-strategy-fit
        arguments:
          resourceStrategyFitWeight: '10'
---
apiVersion: v1
kind: Node
metadata: {name: only}
status:
  allocatable: {cpu: '8', memory: 64Gi}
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
    replicas: 1
    template:
      spec:
        schedulerName: volcano
        restartPolicy: Never
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '1'}
