apiVersion: playground/v1
kind: Scenario
metadata: {name: backfill-in-order}
spec:
  title: Many pods that request nothing wait for one place
  until: 20s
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
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: low}
value: 10
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 1000
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: PodGroup
metadata:
  name: all
  annotations: {playground/at: 1s}
spec: {minMember: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: cheap
  annotations:
    playground/at: 1s
    playground/count: '15'
    scheduling.k8s.io/group-name: all
spec:
  schedulerName: volcano
  priorityClassName: low
  restartPolicy: Never
  containers:
  - {name: main, image: busybox}
---
apiVersion: v1
kind: Pod
metadata:
  name: urgent
  annotations: {playground/at: 3s, scheduling.k8s.io/group-name: all}
spec:
  schedulerName: volcano
  priorityClassName: high
  restartPolicy: Never
  containers:
  - {name: main, image: busybox}
---
apiVersion: v1
kind: Node
metadata:
  name: 'n'
  annotations: {playground/at: 11s}
status:
  allocatable: {cpu: '2', memory: 64Gi, pods: '1'}
