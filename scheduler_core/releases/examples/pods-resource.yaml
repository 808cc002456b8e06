apiVersion: playground/v1
kind: Scenario
metadata: {name: pods-resource}
spec: {title: An urgent pod meets a node that has all the pods that it may have, until: 20s}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: enqueue, allocate, preempt, backfill
    tiers:
    - plugins:
      - name: priority
      - name: gang
        enablePreemptable: false
    - plugins:
      - name: predicates
      - name: nodeorder
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 1000
---
apiVersion: v1
kind: Node
metadata: {name: node-a}
status:
  allocatable: {cpu: '8', memory: 64Gi, pods: '2'}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: batch
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  minAvailable: 1
  tasks:
  - name: w
    replicas: 2
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '1'}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: urgent
  annotations: {playground/at: 11s}
spec:
  schedulerName: volcano
  priorityClassName: high
  tasks:
  - name: w
    replicas: 1
    template:
      spec:
        restartPolicy: Never
        priorityClassName: high
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: '1'}
