apiVersion: playground/v1
kind: Scenario
metadata: {name: taint}
spec:
  title: The pod does not tolerate a node's taint
  description: >-
    The only node is tainted dedicated=infer:NoSchedule.
  until: 20s
---
apiVersion: v1
kind: Node
metadata: {name: a}
spec:
  taints:
  - {key: dedicated, value: infer, effect: NoSchedule}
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
            requests: {cpu: "1"}
