apiVersion: playground/v1
kind: Scenario
metadata: {name: zombie}
spec:
  title: The zombie pod
  volcano: v1.7.0
  behaviour: {}
  until: 2m
  steps:
  - {at: 10s, delete: pod/zombie}
  - {at: 50s, delete: vcjob/retrain}
  expect:
  - {by: 40s, object: vcjob/retrain, is: Running}
  - {by: 100s, object: vcjob/small, is: Running}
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
        enablePreemptable: false
      - name: conformance
    - plugins:
      - name: predicates
      - name: binpack
---
apiVersion: v1
kind: Node
metadata: {name: busy}
status:
  allocatable: {cpu: "16", memory: 128Gi, nvidia.com/gpu: "4"}
---
apiVersion: v1
kind: Node
metadata: {name: idle}
status:
  allocatable: {cpu: "16", memory: 128Gi, nvidia.com/gpu: "4"}
---
# Deleted at 10s, and never gone.
apiVersion: v1
kind: Pod
metadata:
  name: zombie
  annotations: {playground/at: 1s, playground/stop-takes: never}
spec:
  schedulerName: volcano
  nodeSelector: {kubernetes.io/hostname: busy}
  terminationGracePeriodSeconds: 5
  restartPolicy: Never
  containers:
  - name: main
    image: trainer
    resources:
      requests: {cpu: "2", nvidia.com/gpu: "4"}
      limits: {nvidia.com/gpu: "4"}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: retrain
  annotations: {playground/at: 20s}
spec:
  schedulerName: volcano
  tasks:
  - name: worker
    replicas: 1
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: trainer
          resources:
            requests: {cpu: "2", nvidia.com/gpu: "4"}
            limits: {nvidia.com/gpu: "4"}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: gang
  annotations: {playground/at: 1m}
spec:
  schedulerName: volcano
  tasks:
  - name: worker
    replicas: 2
    template:
      metadata:
        annotations: {playground/run-for: 20s}
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: trainer
          resources:
            requests: {cpu: "2", nvidia.com/gpu: "4"}
            limits: {nvidia.com/gpu: "4"}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: small
  annotations: {playground/at: 70s}
spec:
  schedulerName: volcano
  tasks:
  - name: worker
    replicas: 1
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: trainer
          resources:
            requests: {cpu: "1", nvidia.com/gpu: "1"}
            limits: {nvidia.com/gpu: "1"}
