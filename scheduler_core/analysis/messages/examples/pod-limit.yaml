apiVersion: playground/v1
kind: Scenario
metadata: {name: pod-limit}
spec:
  title: The nodes run as many pods as they may
  description: >-
    The node may run 2 pods, and first has both places.
  until: 20s
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: allocate, backfill
    tiers:
    - plugins: [{name: priority}, {name: gang}]
    - plugins: [{name: predicates}, {name: nodeorder}]
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: "8", memory: 64Gi, pods: "2"}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: first}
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
            requests: {cpu: "1"}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: train
  annotations: {playground/at: 5s}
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
        - {name: main, image: busybox}
