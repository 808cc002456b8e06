apiVersion: playground/v1
kind: Scenario
metadata: {name: preempt-skips-topology-jobs}
spec:
  title: A job that must stay in one rack finds it full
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
      - name: priority
      - name: gang
        enablePreemptable: false
    - plugins:
      - name: predicates
      - name: nodeorder
      - name: network-topology-aware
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
apiVersion: v1
kind: Node
metadata: {name: 'n'}
status:
  allocatable: {cpu: '1', memory: 64Gi}
---
apiVersion: topology.volcano.sh/v1alpha1
kind: HyperNode
metadata: {name: rack}
spec:
  tier: 1
  members:
  - {type: Node, selector: {exactMatch: {name: 'n'}}}
---
apiVersion: v1
kind: Pod
metadata:
  name: cheap
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  priorityClassName: low
  restartPolicy: Never
  containers:
  - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: urgent
  annotations: {playground/at: 11s}
spec:
  schedulerName: volcano
  priorityClassName: high
  networkTopology: {mode: hard, highestTierAllowed: 1}
  tasks:
  - name: w
    replicas: 1
    template:
      spec:
        priorityClassName: high
        restartPolicy: Never
        containers:
        - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
