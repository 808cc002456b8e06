apiVersion: playground/v1
kind: Scenario
metadata: {name: drf}
spec:
  title: Fair shares of different things
  until: 3m
  expect:
  - {at: 2m, object: pod/index-worker-2, is: Running}
  - {at: 2m, object: pod/encode-worker-1, is: Running}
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
---
# The node comes up at 1m, with both jobs already waiting.
apiVersion: v1
kind: Node
metadata:
  name: big
  annotations: {playground/at: 1m}
status:
  allocatable: {cpu: "9", memory: 18Gi}
---
# Hungry for memory.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: index
  annotations: {playground/at: 10s}
spec:
  schedulerName: volcano
  minAvailable: 1
  tasks:
  - name: worker
    replicas: 6
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: indexer
          resources:
            requests: {cpu: "1", memory: 4Gi}
---
# Hungry for CPU.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: encode
  annotations: {playground/at: 20s}
spec:
  schedulerName: volcano
  minAvailable: 1
  tasks:
  - name: worker
    replicas: 6
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: encoder
          resources:
            requests: {cpu: "3", memory: 1Gi}
