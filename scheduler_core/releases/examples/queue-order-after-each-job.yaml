apiVersion: playground/v1
kind: Scenario
metadata: {name: queue-order-after-each-job}
spec:
  title: Two queues wait for a node that has room for two pods
  until: 20s
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: allocate
    tiers:
    - plugins:
      - name: gang
    - plugins:
      - name: predicates
      - name: proportion
      - name: nodeorder
---
apiVersion: v1
kind: Node
metadata: {name: other}
status:
  allocatable: {cpu: '16', memory: 64Gi}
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
  name: of-a
  annotations: {playground/at: 1s}
spec: {minMember: 1, queue: a}
---
apiVersion: v1
kind: Pod
metadata:
  name: of-a
  annotations:
    playground/at: 1s
    playground/count: '2'
    scheduling.k8s.io/group-name: of-a
spec:
  schedulerName: volcano
  nodeSelector: {pool: scarce}
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: PodGroup
metadata:
  name: of-b
  annotations: {playground/at: 1s}
spec: {minMember: 1, queue: b}
---
apiVersion: v1
kind: Pod
metadata:
  name: of-b
  annotations:
    playground/at: 1s
    playground/count: '2'
    scheduling.k8s.io/group-name: of-b
spec:
  schedulerName: volcano
  nodeSelector: {pool: scarce}
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
---
apiVersion: v1
kind: Node
metadata:
  name: scarce
  labels: {pool: scarce}
  annotations: {playground/at: 11s}
status:
  allocatable: {cpu: '2', memory: 64Gi}
