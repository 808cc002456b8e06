apiVersion: playground/v1
kind: Scenario
metadata: {name: reclaimed-within-share}
spec:
  title: An earlier tier decided, so the queue's share was never looked at
  description: >-
    Queue team holds exactly what it deserves. conformance gives its pods up in the first tier, and capacity is
    never asked.
  until: 20s
---
apiVersion: v1
kind: ConfigMap
metadata: {name: volcano-scheduler-configmap, namespace: volcano-system}
data:
  volcano-scheduler.conf: |
    actions: allocate, reclaim
    tiers:
    - plugins: [{name: priority}, {name: conformance}]
    - plugins: [{name: predicates}, {name: capacity}]
---
apiVersion: v1
kind: Node
metadata:
  name: a
  labels: {pool: gpu}
status:
  allocatable: {cpu: "8", memory: 64Gi}
---
apiVersion: v1
kind: Node
metadata: {name: b}
status:
  allocatable: {cpu: "8", memory: 64Gi}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: team}
spec:
  deserved: {cpu: "8"}
---
apiVersion: scheduling.volcano.sh/v1beta1
kind: Queue
metadata: {name: prod}
spec:
  deserved: {cpu: "8"}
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
      metadata:
        annotations: {playground/stop-takes: 30s}
      spec:
        schedulerName: volcano
        restartPolicy: Never
        containers:
        - name: main
          image: busybox
          resources:
            requests: {cpu: "4"}
        nodeSelector: {pool: gpu}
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
        nodeSelector: {pool: gpu}
