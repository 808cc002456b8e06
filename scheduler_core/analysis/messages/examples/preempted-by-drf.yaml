apiVersion: playground/v1
kind: Scenario
metadata: {name: preempted-by-drf}
spec:
  title: drf gave the room to a job with a smaller share, whatever its priority
  description: >-
    The priority plugin protects every pod of train, so the next tier decides. drf finds that small has the smaller
    share.
  until: 20s
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: allocate, preempt
    tiers:
    - plugins: [{name: priority}, {name: gang}]
    - plugins: [{name: drf}, {name: predicates}]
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
  minAvailable: 1
  priorityClassName: high
  schedulerName: volcano
  tasks:
  - name: w
    replicas: 4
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
            requests: {cpu: "2"}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: small
  annotations: {playground/at: 5s}
spec:
  priorityClassName: low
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
            requests: {cpu: "2"}
