apiVersion: playground/v1
kind: Scenario
metadata: {name: preempt-evicts-victim-tasks}
spec:
  title: A pod runs in a revocable zone that is closed, and shuffle is not configured
  until: 20s
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: allocate, preempt
    tiers:
    - plugins:
      - name: gang
      - name: tdm
        arguments: {tdm.revocable-zone.night: '4:00-4:01', tdm.evict.period: 2s}
    - plugins:
      - name: predicates
      - name: nodeorder
---
apiVersion: v1
kind: Node
metadata:
  name: 'n'
  labels: {volcano.sh/revocable-zone: night}
status:
  allocatable: {cpu: '2', memory: 64Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: guest
  annotations: {playground/at: 1s, volcano.sh/preemptable: 'true'}
spec:
  schedulerName: volcano
  nodeName: 'n'
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
