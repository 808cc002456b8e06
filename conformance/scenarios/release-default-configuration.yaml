apiVersion: playground/v1
kind: Scenario
metadata: {name: release-default-configuration}
spec:
  title: Two queues of equal weight ask for the whole cluster, one after the other
  until: 20s
---
apiVersion: v1
kind: Node
metadata: {name: n1}
status: {allocatable: {cpu: "4", memory: 64Gi}}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: a}
spec: {weight: 1}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: b}
spec: {weight: 1}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: first, annotations: {playground/at: 1s}}
spec:
  queue: a
  minAvailable: 1
  tasks:
  - name: w
    replicas: 4
    template:
      spec:
        restartPolicy: Never
        containers: [{name: main, image: busybox, resources: {requests: {cpu: "1"}}}]
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: second, annotations: {playground/at: 3s}}
spec:
  queue: b
  minAvailable: 1
  tasks:
  - name: w
    replicas: 4
    template:
      spec:
        restartPolicy: Never
        containers: [{name: main, image: busybox, resources: {requests: {cpu: "1"}}}]
---
apiVersion: v1
kind: Node
metadata: {name: n2, annotations: {playground/at: 11s}}
status: {allocatable: {cpu: "2", memory: 64Gi}}
