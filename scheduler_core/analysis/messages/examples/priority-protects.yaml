apiVersion: playground/v1
kind: Scenario
metadata: {name: priority-protects}
spec:
  title: The running jobs' priority is not lower
  description: >-
    Both jobs have the same priority.
  until: 20s
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: allocate, preempt
    tiers:
    - plugins: [{name: priority}, {name: gang, enablePreemptable: false}]
    - plugins: [{name: predicates}]
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: "8", memory: 64Gi}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: first}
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
            requests: {cpu: "8"}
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
        - name: main
          image: busybox
          resources:
            requests: {cpu: "4"}
