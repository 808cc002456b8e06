apiVersion: playground/v1
kind: Scenario
metadata: {name: gpushare-frees-on-rollback}
spec: {title: A small job waits behind a gang that needs one card too many, until: 20s}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: enqueue, allocate, backfill
    tiers:
    - plugins:
      - name: priority
      - name: gang
    - plugins:
      - name: predicates
      - name: deviceshare
        arguments:
          deviceshare.GPUSharingEnable: true
---
apiVersion: v1
kind: Node
metadata: {name: node-a}
status:
  allocatable: {cpu: '8', memory: 64Gi, volcano.sh/gpu-memory: '32000', volcano.sh/gpu-number: '2'}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: gang
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  tasks:
  - name: w
    replicas: 3
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '1', volcano.sh/gpu-memory: '10000'}
            limits: {volcano.sh/gpu-memory: '10000'}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: small
  annotations: {playground/at: 11s}
spec:
  schedulerName: volcano
  tasks:
  - name: w
    replicas: 1
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '1', volcano.sh/gpu-memory: '10000'}
            limits: {volcano.sh/gpu-memory: '10000'}
