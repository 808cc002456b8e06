apiVersion: playground/v1
kind: Scenario
metadata: {name: reclaimed}
spec:
  title: Its queue held more than it deserves
  description: >-
    Queue team has borrowed the half of the cluster that queue prod now wants.
  until: 20s
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: allocate, reclaim
    tiers:
    - plugins: [{name: priority}]
    - plugins: [{name: gang}, {name: predicates}, {name: proportion}]
---
apiVersion: v1
kind: Node
metadata: {name: a}
status:
  allocatable: {cpu: "8", memory: 64Gi}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: team}
spec: {weight: 1}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: prod}
spec: {weight: 1}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata: {name: train}
spec:
  minAvailable: 1
  queue: team
  schedulerName: volcano
  tasks:
  - name: w
    replicas: 2
    template:
      spec:
        schedulerName: volcano
        restartPolicy: Never
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: "4"}
---
apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: serve
  annotations: {playground/at: 5s}
spec:
  queue: prod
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
