apiVersion: playground/v1
kind: Scenario
metadata: {name: best-effort}
spec:
  title: Best-effort members of a gang
  behaviour: {besteffort-counts-as-ready: false}
  until: 1m
  expect:
  - {at: 40s, object: vcjob/mixed, is: Running}
  - {at: 40s, object: pod/misfit-worker-0, is: Pending}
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
  name: mixed
  annotations: {playground/at: 10s}
spec:
  schedulerName: volcano
  minAvailable: 6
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
  - name: helper
    replicas: 2
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: helper
---
# Its helpers ask for a node pool that no longer exists.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: misfit
  annotations: {playground/at: 20s}
spec:
  schedulerName: volcano
  minAvailable: 6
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
  - name: helper
    replicas: 2
    template:
      spec:
        nodeSelector: {pool: retired}
        restartPolicy: Never
        containers:
        - name: main
          image: sidekick
