apiVersion: playground/v1
kind: Scenario
metadata: {name: resource-on-no-node}
spec:
  title: No node offers a resource that the job needs
  description: >-
    train needs a GPU, and the node reports none.
  until: 20s
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: "8", memory: 64Gi}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: train}
spec:
  schedulerName: volcano
  tasks:
  - name: w
    replicas: 1
    template:
      spec:
        schedulerName: volcano
        restartPolicy: Never
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: "1", nvidia.com/gpu: "1"}
            limits: {cpu: "1", nvidia.com/gpu: "1"}
