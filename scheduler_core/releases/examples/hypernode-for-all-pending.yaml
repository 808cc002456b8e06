apiVersion: playground/v1
kind: Scenario
metadata: {name: hypernode-for-all-pending}
spec:
  title: A rack has room for a job's minimum, but not for all its pods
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
metadata: {name: 'n'}
status:
  allocatable: {cpu: '2', memory: 64Gi}
---
apiVersion: topology.volcano.sh/v1alpha1
kind: HyperNode
metadata: {name: rack}
spec:
  tier: 1
  members:
  - {type: Node, selector: {exactMatch: {name: 'n'}}}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: elastic
  annotations: {playground/at: 1s}
spec:
  schedulerName: volcano
  minAvailable: 2
  networkTopology: {mode: hard, highestTierAllowed: 1}
  tasks:
  - name: w
    replicas: 4
    template:
      spec:
        restartPolicy: Never
        containers:
        - {name: main, image: busybox, resources: {requests: {cpu: '1'}}}
