apiVersion: playground/v1
kind: Scenario
metadata: {name: reclaim-in-node-order}
spec:
  title: Any of six nodes would do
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
      - name: priority
      - name: gang
        enableReclaimable: false
      - name: conformance
    - plugins:
      - name: predicates
      - name: nodeorder
---
apiVersion: v1
kind: Node
metadata:
  name: 'n'
  annotations: {playground/count: '6'}
status:
  allocatable: {cpu: '1', memory: 64Gi}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: a}
spec: {weight: 1, reclaimable: false}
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
    playground/count: '6'
    scheduling.k8s.io/group-name: borrower
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
---
apiVersion: v1
kind: Pod
metadata:
  name: lender
  annotations: {playground/at: 11s, scheduling.volcano.sh/queue-name: a}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
