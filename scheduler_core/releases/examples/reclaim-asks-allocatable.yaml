apiVersion: playground/v1
kind: Scenario
metadata: {name: reclaim-asks-allocatable}
spec:
  title: A pod that is larger than its queue's share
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
        enablePreemptive: false
      - name: nodeorder
---
apiVersion: v1
kind: Node
metadata: {name: 'n'}
status:
  allocatable: {cpu: '9', memory: 64Gi}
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
    playground/count: '3'
    scheduling.k8s.io/group-name: borrower
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '3'}}}
---
apiVersion: v1
kind: Pod
metadata:
  name: large
  annotations: {playground/at: 11s, scheduling.volcano.sh/queue-name: a}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '5'}}}
