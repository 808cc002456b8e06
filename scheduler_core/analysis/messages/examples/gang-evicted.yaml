apiVersion: playground/v1
kind: Scenario
metadata: {name: gang-evicted}
spec:
  title: Its pods were evicted or deleted
  description: >-
    preempt evicts the pod of train for urgent, and it takes 30s to stop.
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
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: low}
value: 10
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 1000
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: train}
spec:
  priorityClassName: low
  schedulerName: volcano
  tasks:
  - name: w
    replicas: 1
    template:
      metadata:
        annotations: {playground/stop-takes: 30s}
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
  name: urgent
  annotations: {playground/at: 5s}
spec:
  priorityClassName: high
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
