apiVersion: playground/v1
kind: Scenario
metadata: {name: min-partitions-optional}
spec:
  title: A partitioned task states no minPartitions, and half of it fits
  until: 10s
---
apiVersion: v1
kind: Node
metadata: {name: n1}
status: {allocatable: {cpu: "2", memory: 64Gi}}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: train, annotations: {playground/at: 1s}}
spec:
  tasks:
  - name: w
    replicas: 4
    partitionPolicy: {totalPartitions: 2, partitionSize: 2}
    template:
      spec:
        restartPolicy: Never
        containers: [{name: main, image: busybox, resources: {requests: {cpu: "1"}}}]
