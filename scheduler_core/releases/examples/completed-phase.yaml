apiVersion: playground/v1
kind: Scenario
metadata: {name: completed-phase}
spec:
  title: A PodGroup's only pod succeeds
  until: 10s
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: enqueue, allocate
    tiers:
    - plugins:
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
  name: one
  annotations: {playground/at: 1s}
spec: {minMember: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: only
  annotations:
    playground/at: 1s
    playground/run-for: 2s
    scheduling.k8s.io/group-name: one
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
