apiVersion: playground/v1
kind: Scenario
metadata:
  name: flag-allocation-gate-keeps-room
  labels: {conformance/placement: exact}
spec: {title: A pod that has passed the allocation gate keeps its room in the queue without a node, until: 10s}
---
custom: {scheduler_feature_gates: SchedulingGatesQueueAdmission=true}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: enqueue, allocate, backfill
    tiers:
    - plugins:
      - name: priority
      - name: gang
    - plugins:
      - name: predicates
      - name: capacity
      - name: nodeorder
---
apiVersion: v1
kind: Node
metadata: {name: only}
status:
  allocatable: {cpu: '16', memory: 64Gi}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: spark}
spec:
  capability: {cpu: '5'}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: PodGroup
metadata:
  name: app
  annotations: {playground/at: 1s}
spec: {minMember: 1, queue: spark}
---
apiVersion: v1
kind: Pod
metadata:
  name: homeless
  annotations: {playground/at: 1s, scheduling.volcano.sh/queue-allocation-gate: 'true', scheduling.k8s.io/group-name: app}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '4'}
  schedulingGates:
  - {name: scheduling.volcano.sh/queue-allocation-gate}
  nodeSelector: {pool: new}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: PodGroup
metadata:
  name: late
  annotations: {playground/at: 4s}
spec: {minMember: 1, queue: spark}
---
apiVersion: v1
kind: Pod
metadata:
  name: large
  annotations: {playground/at: 4s, scheduling.k8s.io/group-name: late}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '2'}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: PodGroup
metadata:
  name: later
  annotations: {playground/at: 4s}
spec: {minMember: 1, queue: spark}
---
apiVersion: v1
kind: Pod
metadata:
  name: small
  annotations: {playground/at: 4s, scheduling.k8s.io/group-name: later}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
