apiVersion: playground/v1
kind: Scenario
metadata: {name: topology-from-annotations}
spec:
  title: A Deployment's pods ask for one rack, and need two
  until: 10s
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
      - name: proportion
      - name: nodeorder
      - name: network-topology-aware
---
apiVersion: v1
kind: Node
metadata: {name: n1}
status: {allocatable: {cpu: "4", memory: 64Gi}}
---
apiVersion: v1
kind: Node
metadata: {name: n2}
status: {allocatable: {cpu: "4", memory: 64Gi}}
---
apiVersion: topology.volcano.sh/v1alpha1
kind: HyperNode
metadata: {name: rack1}
spec:
  tier: 1
  members:
  - {type: Node, selector: {exactMatch: {name: n1}}}
---
apiVersion: topology.volcano.sh/v1alpha1
kind: HyperNode
metadata: {name: rack2}
spec:
  tier: 1
  members:
  - {type: Node, selector: {exactMatch: {name: n2}}}
---
apiVersion: topology.volcano.sh/v1alpha1
kind: HyperNode
metadata: {name: spine}
spec:
  tier: 2
  members:
  - {type: HyperNode, selector: {exactMatch: {name: rack1}}}
  - {type: HyperNode, selector: {exactMatch: {name: rack2}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, annotations: {playground/at: 1s, scheduling.volcano.sh/group-min-member: "2"}}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata:
      labels: {app: web}
      annotations: {volcano.sh/network-topology-mode: hard, volcano.sh/network-topology-highest-tier: "1"}
    spec:
      schedulerName: volcano
      containers: [{name: main, image: busybox, resources: {requests: {cpu: "3"}}}]
