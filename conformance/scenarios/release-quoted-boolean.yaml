apiVersion: playground/v1
kind: Scenario
metadata: {name: release-quoted-boolean}
spec:
  title: An argument is the text "false"
  until: 10s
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
      - name: proportion
      - name: predicates
        arguments: {predicate.TaintTolerationEnable: "false"}
---
apiVersion: v1
kind: Node
metadata: {name: n1}
status: {allocatable: {cpu: "8", memory: 64Gi}}
spec: {taints: [{key: reserved, effect: NoSchedule}]}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: train, annotations: {playground/at: 1s}}
spec:
  tasks:
  - name: w
    replicas: 1
    template:
      spec:
        restartPolicy: Never
        containers: [{name: main, image: busybox, resources: {requests: {cpu: "1"}}}]
