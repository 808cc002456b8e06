apiVersion: playground/v1
kind: Scenario
metadata: {name: others-guarantees}
spec:
  title: Other queues' guarantees are kept free, even when idle
  description: >-
    Queue prod is idle, and guaranteed 6 of the 8 CPUs. That leaves 2, and train needs 4.
  until: 20s
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: "8", memory: 64Gi}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: prod}
spec:
  deserved: {cpu: "6"}
  guarantee:
    resource: {cpu: "6"}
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
            requests: {cpu: "4"}
