apiVersion: playground/v1
kind: Scenario
metadata: {name: queues}
spec:
  title: Weights, capability and guarantee
  until: 7m
  steps:
  - {at: 3m, delete: vcjob/ranker}
  expect:
  - {at: 5m, object: vcjob/hotfix, is: Running}
  - {at: 5m, object: pod/sweep-worker-7, is: Running}  # its eighth pod
---
apiVersion: v1
kind: Node
metadata:
  name: gpu
  annotations: {playground/count: "3"}
status:
  allocatable: {cpu: "32", memory: 128Gi, nvidia.com/gpu: "4"}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: research}
spec:
  weight: 1
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: product}
spec:
  weight: 2
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: oncall}
spec:
  weight: 4
---
# Both of these are elastic: each would take all twelve GPUs, and can run on one.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: sweep
  annotations: {playground/at: 30s}
spec:
  schedulerName: volcano
  queue: research
  minAvailable: 1
  tasks:
  - name: worker
    replicas: 12
    template:
      spec:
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
  name: ranker
  annotations: {playground/at: 30s}
spec:
  schedulerName: volcano
  queue: product
  minAvailable: 1
  tasks:
  - name: worker
    replicas: 12
    template:
      spec:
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
  annotations: {playground/at: 4m}
spec:
  schedulerName: volcano
  queue: oncall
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
