apiVersion: playground/v1
kind: Scenario
metadata:
  name: flag-allocation-gate
  labels: {conformance/placement: exact}
spec: {title: The allocation gate is lifted for the pod that fits its queue, until: 10s}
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
  name: driver
  annotations: {playground/at: 1s, scheduling.k8s.io/group-name: app}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '1'}
---
apiVersion: v1
kind: Pod
metadata:
  name: exec-0
  annotations: {playground/at: 3s, scheduling.volcano.sh/queue-allocation-gate: 'true', scheduling.k8s.io/group-name: app}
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
---
apiVersion: v1
kind: Pod
metadata:
  name: exec-1
  annotations: {playground/at: 3s, scheduling.volcano.sh/queue-allocation-gate: 'true', scheduling.k8s.io/group-name: app}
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
