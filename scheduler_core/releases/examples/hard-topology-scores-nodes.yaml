apiVersion: playground/v1
kind: Scenario
metadata:
  name: hard-topology-scores-nodes
  labels: {conformance/placement: exact}
spec:
  title: A job needs two racks, and prefers nodes in both
  until: 10s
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
      - name: nodeorder
      - name: network-topology-aware
        arguments: {weight: 10}
---
apiVersion: v1
kind: Node
metadata:
  name: a1
  labels: {pool: a1}
status:
  allocatable: {cpu: '1', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: a2
  labels: {pool: a2}
status:
  allocatable: {cpu: '1', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: b1
  labels: {pool: b1}
status:
  allocatable: {cpu: '1', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: b2
  labels: {pool: b2}
status:
  allocatable: {cpu: '1', memory: 64Gi}
---
apiVersion: topology.volcano.sh/v1alpha1
kind: HyperNode
metadata: {name: a}
spec:
  tier: 1
  members:
  - {type: Node, selector: {exactMatch: {name: a1}}}
  - {type: Node, selector: {exactMatch: {name: a2}}}
---
apiVersion: topology.volcano.sh/v1alpha1
kind: HyperNode
metadata: {name: b}
spec:
  tier: 1
  members:
  - {type: Node, selector: {exactMatch: {name: b1}}}
  - {type: Node, selector: {exactMatch: {name: b2}}}
---
apiVersion: topology.volcano.sh/v1alpha1
kind: HyperNode
metadata: {name: spine}
spec:
  tier: 2
  members:
  - {type: HyperNode, selector: {exactMatch: {name: a}}}
  - {type: HyperNode, selector: {exactMatch: {name: b}}}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: gang
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  networkTopology: {mode: hard, highestTierAllowed: 2}
  tasks:
  - name: w
    replicas: 3
    template:
      spec:
        affinity:
          nodeAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              preference: {matchExpressions: [{key: pool, operator: In, values: [a1]}]}
            - weight: 60
              preference: {matchExpressions: [{key: pool, operator: In, values: [b1]}]}
            - weight: 30
              preference: {matchExpressions: [{key: pool, operator: In, values: [b2]}]}
        restartPolicy: Never
        containers:
        - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
