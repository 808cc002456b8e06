apiVersion: playground/v1
kind: Scenario
metadata:
  name: soft-topology-as-hard
  labels: {conformance/placement: exact}
spec:
  title: The best node is in a rack that is too small for the job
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
---
apiVersion: v1
kind: Node
metadata:
  name: best
  labels: {pool: best}
status:
  allocatable: {cpu: '3', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: next
  labels: {pool: next}
status:
  allocatable: {cpu: '2', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: last}
status:
  allocatable: {cpu: '2', memory: 64Gi}
---
apiVersion: topology.volcano.sh/v1alpha1
kind: HyperNode
metadata: {name: small}
spec:
  tier: 1
  members:
  - {type: Node, selector: {exactMatch: {name: best}}}
---
apiVersion: topology.volcano.sh/v1alpha1
kind: HyperNode
metadata: {name: large}
spec:
  tier: 1
  members:
  - {type: Node, selector: {exactMatch: {name: next}}}
  - {type: Node, selector: {exactMatch: {name: last}}}
---
apiVersion: topology.volcano.sh/v1alpha1
kind: HyperNode
metadata: {name: spine}
spec:
  tier: 2
  members:
  - {type: HyperNode, selector: {exactMatch: {name: small}}}
  - {type: HyperNode, selector: {exactMatch: {name: large}}}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: gang
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  networkTopology: {mode: soft}
  tasks:
  - name: w
    replicas: 2
    template:
      spec:
        affinity:
          nodeAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              preference: {matchExpressions: [{key: pool, operator: In, values: [best]}]}
            - weight: 50
              preference: {matchExpressions: [{key: pool, operator: In, values: [next]}]}
        restartPolicy: Never
        containers:
        - {name: main, image: busybox, resources: {requests: {cpu: '2'}}}
