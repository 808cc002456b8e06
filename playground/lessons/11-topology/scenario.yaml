apiVersion: playground/v1
kind: Scenario
metadata: {name: topology}
spec:
  title: A gang that must share a rack
  until: 3m
  expect:
  - {by: 2m, object: vcjob/train, is: Running}
  - {at: 2m, object: vcjob/notebook, is: Running}
  - {at: 2m, object: vcjob/serve, is: Running}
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
---
apiVersion: v1
kind: Node
metadata:
  name: east
  labels: {rack: east}
  annotations: {playground/count: "2"}
status:
  allocatable: {cpu: "32", memory: 128Gi, nvidia.com/gpu: "4"}
---
apiVersion: v1
kind: Node
metadata:
  name: west
  labels: {rack: west}
  annotations: {playground/count: "2"}
status:
  allocatable: {cpu: "32", memory: 128Gi, nvidia.com/gpu: "4"}
---
apiVersion: topology.volcano.sh/v1alpha1
kind: HyperNode
metadata: {name: rack-east}
spec:
  tier: 1
  members:
  - {type: Node, selector: {exactMatch: {name: east-0}}}
  - {type: Node, selector: {exactMatch: {name: east-1}}}
---
apiVersion: topology.volcano.sh/v1alpha1
kind: HyperNode
metadata: {name: rack-west}
spec:
  tier: 1
  members:
  - {type: Node, selector: {exactMatch: {name: west-0}}}
  - {type: Node, selector: {exactMatch: {name: west-1}}}
---
apiVersion: topology.volcano.sh/v1alpha1
kind: HyperNode
metadata: {name: spine}
spec:
  tier: 2
  members:
  - {type: HyperNode, selector: {exactMatch: {name: rack-east}}}
  - {type: HyperNode, selector: {exactMatch: {name: rack-west}}}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: serve
  annotations: {playground/at: 10s}
spec:
  schedulerName: volcano
  tasks:
  - name: server
    replicas: 1
    template:
      spec:
        nodeSelector: {rack: east}
        restartPolicy: Never
        containers:
        - name: main
          image: server
          resources:
            requests: {cpu: "1", nvidia.com/gpu: "2"}
            limits: {nvidia.com/gpu: "2"}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: notebook
  annotations: {playground/at: 20s}
spec:
  schedulerName: volcano
  tasks:
  - name: kernel
    replicas: 1
    template:
      spec:
        nodeSelector: {rack: west}
        restartPolicy: Never
        containers:
        - name: main
          image: notebook
          resources:
            requests: {cpu: "1", nvidia.com/gpu: "1"}
            limits: {nvidia.com/gpu: "1"}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: train
  annotations: {playground/at: 1m}
spec:
  schedulerName: volcano
  networkTopology: {mode: hard, highestTierAllowed: 1}
  tasks:
  - name: worker
    replicas: 2
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: trainer
          resources:
            requests: {cpu: "1", nvidia.com/gpu: "4"}
            limits: {nvidia.com/gpu: "4"}
