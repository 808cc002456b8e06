apiVersion: playground/v1
kind: Scenario
metadata: {name: gang-counts-placed-besteffort}
spec: {title: A gang is above its minimum only with a member that no node takes, until: 20s}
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
      - name: predicates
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
  allocatable: {cpu: '4', memory: 64Gi}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: gang
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  minAvailable: 2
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
            requests: {cpu: '2'}
  - name: monitor
    replicas: 1
    template:
      spec:
        restartPolicy: Never
        nodeSelector: {pool: none}
        containers:
        - {name: main, image: busybox}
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
            requests: {cpu: '2'}
