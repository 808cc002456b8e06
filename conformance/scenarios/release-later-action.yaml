apiVersion: playground/v1
kind: Scenario
metadata: {name: release-later-action}
spec:
  title: A configuration without gang names an action that came in v1.15
  until: 10s
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: enqueue, allocate, gangpreempt, backfill
    tiers:
    - plugins:
      - name: priority
    - plugins:
      - name: predicates
      - name: proportion
      - name: nodeorder
---
apiVersion: v1
kind: Node
metadata: {name: n1}
status: {allocatable: {cpu: "2", memory: 64Gi}}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: train, annotations: {playground/at: 1s}}
spec:
  tasks:
  - name: w
    replicas: 3
    template:
      spec:
        restartPolicy: Never
        containers: [{name: main, image: busybox, resources: {requests: {cpu: "1"}}}]
