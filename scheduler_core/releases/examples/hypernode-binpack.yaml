apiVersion: playground/v1
kind: Scenario
metadata:
  name: hypernode-binpack
  labels: {conformance/placement: exact}
spec: {title: A pod without a topology chooses between a busy rack and an empty one, until: 20s}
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
      - name: nodeorder
      - name: network-topology-aware
        arguments:
          weight: 10
---
apiVersion: v1
kind: Node
metadata: {name: node-a}
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: node-b}
status:
  allocatable: {cpu: '8', memory: 64Gi}
---
apiVersion: topology.volcano.sh/v1alpha1
kind: HyperNode
metadata: {name: rack-a}
spec:
  tier: 1
  members:
  - type: Node
    selector:
      exactMatch: {name: node-a}
---
apiVersion: topology.volcano.sh/v1alpha1
kind: HyperNode
metadata: {name: rack-b}
spec:
  tier: 1
  members:
  - type: Node
    selector:
      exactMatch: {name: node-b}
---
apiVersion: v1
kind: Pod
metadata:
  name: first
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  nodeSelector: {kubernetes.io/hostname: node-a}
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '4'}
---
apiVersion: v1
kind: Pod
metadata:
  name: next
  annotations: {playground/at: 11s}
spec:
  schedulerName: volcano
  restartPolicy: Never
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: '2'}
