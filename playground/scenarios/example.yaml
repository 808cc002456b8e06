# Two teams share sixteen GPUs. Change any number, and the timeline follows.
apiVersion: playground/v1
kind: Scenario
metadata: { name: example }
spec:
  title: Two teams, sixteen GPUs
---
apiVersion: v1
kind: Node
metadata:
  name: gpu
  annotations: { playground/count: "4" }
status:
  allocatable: { cpu: "48", memory: 192Gi, nvidia.com/gpu: "4" }
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: { name: research }
spec:
  capability: { nvidia.com/gpu: "8" }
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: sweep
  annotations: { playground/count: "3", playground/every: 2m }
spec:
  queue: research
  tasks:
    - name: worker
      replicas: 2
      template:
        metadata:
          annotations: { playground/run-for: 10m }
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: trainer
              resources:
                requests: { cpu: "8", nvidia.com/gpu: "2" }
                limits: { nvidia.com/gpu: "2" }
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: pretrain
  annotations: { playground/at: 5m }
spec:
  minAvailable: 2
  tasks:
    - name: worker
      replicas: 2
      template:
        metadata:
          annotations: { playground/run-for: 20m }
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: trainer
              resources:
                requests: { cpu: "32", nvidia.com/gpu: "4" }
                limits: { nvidia.com/gpu: "4" }
---
# This one never starts. Ask why, and then for a fix.
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: finetune
  annotations: { playground/at: 8m }
spec:
  queue: research
  tasks:
    - name: worker
      replicas: 3
      template:
        metadata:
          annotations: { playground/run-for: 15m }
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: trainer
              resources:
                requests: { cpu: "8", nvidia.com/gpu: "4" }
                limits: { nvidia.com/gpu: "4" }
