apiVersion: playground/v1
kind: Scenario
metadata: {name: victims-tie-by-task}
spec:
  title: Of two equal jobs, the older has the less important pod
  until: 20s
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: allocate, preempt, backfill
    tiers:
    - plugins:
      - name: priority
      - name: gang
        enablePreemptable: false
    - plugins:
      - name: predicates
      - name: nodeorder
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: low}
value: 10
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: mid}
value: 100
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 1000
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
  name: older
  annotations: {playground/at: 1s}
spec: {minMember: 1, priorityClassName: mid}
---
apiVersion: v1
kind: Pod
metadata:
  name: cheap
  annotations: {playground/at: 1s, scheduling.k8s.io/group-name: older}
spec:
  schedulerName: volcano
  priorityClassName: low
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: PodGroup
metadata:
  name: younger
  annotations: {playground/at: 3s}
spec: {minMember: 1, priorityClassName: mid}
---
apiVersion: v1
kind: Pod
metadata:
  name: dear
  annotations: {playground/at: 3s, scheduling.k8s.io/group-name: younger}
spec:
  schedulerName: volcano
  priorityClassName: mid
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
---
apiVersion: v1
kind: Pod
metadata:
  name: urgent
  annotations: {playground/at: 11s}
spec:
  schedulerName: volcano
  priorityClassName: high
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
