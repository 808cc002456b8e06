apiVersion: playground/v1
kind: Scenario
metadata: {name: reclaim-by-job}
spec:
  title: A gang that is larger than its queue's share
  until: 20s
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: allocate, reclaim
    tiers:
    - plugins:
      - name: gang
        enableReclaimable: false
    - plugins:
      - name: predicates
      - name: proportion
      - name: nodeorder
---
apiVersion: v1
kind: Node
metadata: {name: 'n'}
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: a}
spec: {weight: 1}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: b}
spec: {weight: 1}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: PodGroup
metadata:
  name: borrower
  annotations: {playground/at: 1s}
spec: {minMember: 1, queue: b}
---
apiVersion: v1
kind: Pod
metadata:
  name: borrower
  annotations:
    playground/at: 1s
    playground/count: '8'
    scheduling.k8s.io/group-name: borrower
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: gang
  annotations: {playground/at: 11s}
spec:
  schedulerName: volcano
  queue: a
  tasks:
  - name: w
    replicas: 6
    template:
      spec:
        restartPolicy: Never
        containers:
        - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
