apiVersion: playground/v1
kind: Scenario
metadata: {name: queue-allocation-gate}
spec: {title: A pod behind the allocation gate keeps another job out of a full queue, until: 10s}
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
  name: first
  annotations: {playground/at: 1s}
spec:
  minMember: 1
  queue: spark
  minResources: {cpu: '4'}
---
apiVersion: v1
kind: Pod
metadata:
  name: gated
  annotations: {playground/at: 1s, scheduling.volcano.sh/queue-allocation-gate: 'true', scheduling.k8s.io/group-name: first}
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
apiVersion: scheduling.volcano.sh/v1beta1
kind: PodGroup
metadata:
  name: second
  annotations: {playground/at: 4s}
spec:
  minMember: 1
  queue: spark
  minResources: {cpu: '4'}
---
apiVersion: v1
kind: Pod
metadata:
  name: free
  annotations: {playground/at: 4s, scheduling.k8s.io/group-name: second}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '4'}
