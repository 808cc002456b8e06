apiVersion: playground/v1
kind: Scenario
metadata: {name: gated-pods-wait}
spec:
  title: One pod of a gang has a scheduling gate
  until: 10s
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: allocate, backfill
    tiers:
    - plugins:
      - name: priority
      - name: gang
    - plugins:
      - name: predicates
      - name: nodeorder
---
apiVersion: v1
kind: Node
metadata: {name: 'n'}
status:
  allocatable: {cpu: '2', memory: 64Gi}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: PodGroup
metadata:
  name: both
  annotations: {playground/at: 1s}
spec: {minMember: 2}
---
apiVersion: v1
kind: Pod
metadata:
  name: free
  annotations: {playground/at: 1s, scheduling.k8s.io/group-name: both}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
---
apiVersion: v1
kind: Pod
metadata:
  name: gated
  annotations: {playground/at: 1s, scheduling.k8s.io/group-name: both}
spec:
  schedulerName: volcano
  schedulingGates:
  - {name: example.com/wait}
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
