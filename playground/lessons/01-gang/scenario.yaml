apiVersion: playground/v1
kind: Scenario
metadata: {name: gang}
spec:
  title: Two jobs, six GPUs and no gang
  until: 10m
  expect:
  - {by: 5m, object: vcjob/alpha, is: Completed}
  - {by: 8m, object: vcjob/beta, is: Completed}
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
    - plugins:
      - name: drf
      - name: predicates
      - name: nodeorder
---
# The node pool comes up at 1m, with both jobs already waiting.
apiVersion: v1
kind: Node
metadata:
  name: gpu
  annotations: {playground/count: "3", playground/at: 1m}
status:
  allocatable: {cpu: "32", memory: 128Gi, nvidia.com/gpu: "2"}
---
# The launcher starts once all four workers run. It trains for 3m, and that ends the job.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: alpha
  annotations: {playground/at: 10s}
spec:
  schedulerName: volcano
  minAvailable: 4
  tasks:
  - name: worker
    replicas: 4
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: trainer
          resources:
            requests: {cpu: "1", nvidia.com/gpu: "1"}
            limits: {nvidia.com/gpu: "1"}
  - name: launcher
    replicas: 1
    dependsOn: {name: [worker]}
    policies: [{event: TaskCompleted, action: CompleteJob}]
    template:
      metadata:
        annotations: {playground/run-for: 3m}
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: launcher
          resources:
            requests: {cpu: "1"}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: beta
  annotations: {playground/at: 20s}
spec:
  schedulerName: volcano
  minAvailable: 4
  tasks:
  - name: worker
    replicas: 4
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: trainer
          resources:
            requests: {cpu: "1", nvidia.com/gpu: "1"}
            limits: {nvidia.com/gpu: "1"}
  - name: launcher
    replicas: 1
    dependsOn: {name: [worker]}
    policies: [{event: TaskCompleted, action: CompleteJob}]
    template:
      metadata:
        annotations: {playground/run-for: 3m}
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: launcher
          resources:
            requests: {cpu: "1"}
