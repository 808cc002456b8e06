apiVersion: playground/v1
kind: Scenario
metadata: {name: large-reclaim-last-window}
spec:
  title: The only victim is on the last of 221 nodes
  until: 40s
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
  annotations: {playground/count: '220'}
status:
  allocatable: {cpu: '1', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: z-large}
status:
  allocatable: {cpu: '2', memory: 64Gi}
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
apiVersion: v1
kind: Pod
metadata:
  name: borrower
  annotations: {playground/at: 11s, scheduling.volcano.sh/queue-name: b}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '2'}}}
---
apiVersion: v1
kind: Pod
metadata:
  name: owner
  annotations: {playground/at: 21s, scheduling.volcano.sh/queue-name: a}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '2'}}}
