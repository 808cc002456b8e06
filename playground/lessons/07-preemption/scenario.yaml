apiVersion: playground/v1
kind: Scenario
metadata: {name: preemption}
spec:
  title: Priority, and who may be evicted
  until: 5m
  expect:
  - {by: 4m, object: vcjob/hotfix, is: Running}
  - {at: 4m, object: vcjob/batch, is: Running}
  - {at: 4m, object: vcjob/demo, is: Running}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: enqueue, allocate, preempt, backfill
    tiers:
    - plugins:
      - name: priority
      - name: gang
      - name: conformance
    - plugins:
      - name: predicates
      - name: nodeorder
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
metadata: {name: gpu}
status:
  allocatable: {cpu: "32", memory: 128Gi, nvidia.com/gpu: "8"}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: batch
  annotations: {playground/at: 10s}
spec:
  schedulerName: volcano
  priorityClassName: low
  minAvailable: 4
  tasks:
  - name: worker
    replicas: 8
    template:
      metadata:
        annotations: {playground/stop-takes: 10s}
      spec:
        priorityClassName: low
        restartPolicy: Never
        containers:
        - name: main
          image: trainer
          resources:
            requests: {cpu: "1", nvidia.com/gpu: "1"}
            limits: {nvidia.com/gpu: "1"}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: demo
  annotations: {playground/at: 1m}
spec:
  schedulerName: volcano
  priorityClassName: high
  tasks:
  - name: worker
    replicas: 3
    template:
      spec:
        priorityClassName: high
        restartPolicy: Never
        containers:
        - name: main
          image: trainer
          resources:
            requests: {cpu: "1", nvidia.com/gpu: "1"}
            limits: {nvidia.com/gpu: "1"}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: hotfix
  annotations: {playground/at: 3m}
spec:
  schedulerName: volcano
  priorityClassName: high
  tasks:
  - name: worker
    replicas: 3
    template:
      spec:
        priorityClassName: high
        restartPolicy: Never
        containers:
        - name: main
          image: trainer
          resources:
            requests: {cpu: "1", nvidia.com/gpu: "1"}
            limits: {nvidia.com/gpu: "1"}
